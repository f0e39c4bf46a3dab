import { Diff, UserRoundSearch } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Day, formatMonth, mondayOf, monthOf, shiftWeek, weeksFrom } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { capitalised } from '@contract/text';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { pageIn, useUrlState } from '@/lib/url-state';
import { IconButton } from '@/ui/Button';
import { FindBox } from '@/ui/fields/FindBox';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField, TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import type { Option } from '@/ui/Option';
import { labelled } from '@/ui/Picker';
import { EmptyState } from '@/ui/States';
import type { TableColumn } from '@/ui/table-parts';
import { PlayerTable } from './PlayerTable';
import { PointHistory } from './PointHistory';
import { type Player, totalsQuery } from './queries';

const DIRECTIONS = labelled(['add', 'take'] as const, {
  add: t('Add points'),
  take: t('Take points away'),
});

const WEEKS_OFFERED = 26;

const weekOptions = (thisWeek: Day): Option[] =>
  weeksFrom(shiftWeek(thisWeek, 1 - WEEKS_OFFERED), WEEKS_OFFERED)
    .map(({ id, label }) => ({ value: id, label, hint: capitalised(formatMonth(monthOf(id))) }))
    .reverse();

interface Adjustment {
  direction: 'add' | 'take';
  points: number | null;
  week_time_id: Day;
  reason: string;
}

function AdjustModal({ player, onClose }: { player: Player; onClose: () => void }): ReactNode {
  const api = useApi();
  const thisWeek = mondayOf(useStudio().today);
  const form = useForm<Adjustment>({
    record: { direction: 'add', points: null, week_time_id: thisWeek, reason: '' },
    validate: ({ points, reason }) => ({
      points: (points ?? 0) <= 0 && t('Points must be a number above 0'),
      reason: !reason.trim() && t('Reason is required'),
    }),
    submit: async ({ values: { direction, points, ...others }, idempotencyKey }) => {
      const body = {
        member_id: player.id,
        points: (points ?? 0) * (direction === 'add' ? 1 : -1),
        ...others,
      };
      await api.post('/v1/member-points', { body, key: idempotencyKey });
      toast(t("{name}'s points have been adjusted.", { name: player.name }));
      onClose();
    },
  });
  return (
    <FormModal
      title={t("Adjust {name}'s points", { name: player.name })}
      confirmLabel={t('Adjust')}
      form={form}
      onClose={onClose}
    >
      <SelectField label={t('Change')} options={DIRECTIONS} {...form.field('direction')} />
      <NumberField
        label={t('Points')}
        hint={t('They stay in the history for good')}
        data-autofocus
        {...form.field('points')}
      />
      <SelectField
        label={t('Week')}
        hint={t("They count in its leaderboards, and in its month's bonus unless that is approved")}
        options={weekOptions(thisWeek)}
        {...form.field('week_time_id')}
      />
      <TextField label={t('Reason')} maxLength={LIMITS.reason} {...form.field('reason')} />
    </FormModal>
  );
}

export default function MemberPointsPage(): ReactNode {
  const url = useUrlState();
  const { me } = useStudio();
  const [adjusted, setAdjusted] = useState<Player>();
  const totals = useLive(totalsQuery({ name: url.text('q'), page: pageIn(url) }), {
    keepsPrevious: true,
  });
  const action: TableColumn<Player> = {
    header: t({ context: 'narrow column', template: 'Adjust' }),
    width: 64,
    cell: (player) =>
      player.id !== me.id && (
        <IconButton
          icon={Diff}
          label={t("Adjust {name}'s points", { name: player.name })}
          onClick={() => setAdjusted(player)}
        />
      ),
  };
  return (
    <>
      <PageHeader title={t('Member Points')} />
      <Toolbar>
        <FindBox />
      </Toolbar>
      <PageBody>
        <PlayerTable
          label={t('Member Points')}
          from={totals}
          action={action}
          empty={<EmptyState icon={UserRoundSearch} title={t('Nobody matches')} />}
        />
      </PageBody>
      {adjusted && <AdjustModal player={adjusted} onClose={() => setAdjusted(undefined)} />}
      <PointHistory />
    </>
  );
}
