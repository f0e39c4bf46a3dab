import type { ReactNode } from 'react';
import type { Day } from '@contract/dates';
import { FUTURE_REQUEST_NOUN } from '@contract/employment';
import { t, textOf } from '@contract/message-text';
import type { Profile, Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { clearable, SelectField } from '@/ui/fields/SelectField';
import { FormModal } from '@/ui/Modal';
import { Loaded, Skeleton } from '@/ui/States';
import { LivePreview } from '../dated-changes/LivePreview';
import { withRefusal } from '../dated-changes/use-preview';
import { personOptions } from './person-options';
import { holdingsQuery, memberOptionsQuery } from './queries';
import { LastDayField, useMemberPreview } from './StatusModal';
import { useSuggestedLastDay } from './suggested-days';
import { wordsOfHolding } from '@contract/holdings';

type Holding = Schemas['Holding'];

const inWords = (holdings: Holding[]): string =>
  holdings.map((holding) => textOf(wordsOfHolding(holding))).join(', ');

/** Deactivates and hands over in one step. For someone already deactivated, it only hands over. */
export function OffboardModal({
  member,
  onClose,
}: {
  member: Profile;
  onClose: () => void;
}): ReactNode {
  const suggested = useSuggestedLastDay(member);
  const cache = useLiveCache();
  const loaded = useLive(holdingsQuery(member.id));
  const people = useLive(memberOptionsQuery).data?.data ?? [];
  const holdings = loaded.data?.data ?? [];
  const passed = holdings.filter(({ holders }) => holders.length > 0);
  const isActive = member.status === 'Active';
  // Which time requests go depends on the last day, so the preview lists those.
  const dropped = holdings.filter(
    ({ holders, noun }) => holders.length === 0 && !(isActive && noun === FUTURE_REQUEST_NOUN),
  );
  const canTakeOver = ({ id, permissions }: Schemas['MemberOption']): boolean =>
    id !== member.id &&
    passed.every(({ holders }) => holders.some((type) => permissions.includes(type)));

  const form = useForm<{ successor_id: string | null; last_day: Day | null }>({
    record: { successor_id: null, last_day: suggested },
    submit: async ({ values, idempotencyKey }) => {
      await preview.assertCurrent();
      const body = { ...values, last_day: values.last_day ?? undefined };
      await cache.api.post('/v1/members/{id}/offboard', {
        id: member.id,
        body,
        key: idempotencyKey,
      });
      toast(t('{name} has been offboarded.', { name: member.name }));
      onClose();
    },
  });

  const last_day = form.values.last_day ?? undefined;
  const preview = useMemberPreview(member.id, { status: 'Inactive', last_day });

  return (
    <FormModal
      title={t('Offboard {name}', { name: member.name })}
      confirmLabel={isActive ? t('Offboard') : t('Hand over')}
      isDanger
      isWaiting={!loaded.data || preview.isWaiting}
      form={form}
      onClose={onClose}
    >
      {isActive && (
        <p className="muted">
          {t(
            'They are signed out everywhere at once, and leave their open projects and teams. Their history stays.',
          )}
        </p>
      )}
      <Loaded from={loaded} skeleton={<Skeleton rows={2} />}>
        {() => (
          <>
            {passed.length === 0 ? (
              <p>{t('They have no work to hand over.')}</p>
            ) : (
              <>
                <p>{t('To hand over: {holdings}.', { holdings: inWords(passed) })}</p>
                <SelectField
                  label={t('Successor')}
                  placeholder={t('Nobody')}
                  hint={
                    form.values.successor_id
                      ? t('They join the projects that this work is in')
                      : t('Without one, all this is left unassigned')
                  }
                  options={personOptions(people.filter(canTakeOver))}
                  {...clearable(form.field('successor_id'))}
                />
              </>
            )}
            {dropped.length > 0 && (
              <p>{t('To be dropped: {holdings}.', { holdings: inWords(dropped) })}</p>
            )}
          </>
        )}
      </Loaded>
      <LastDayField {...withRefusal(form.field('last_day'), preview)} />
      <LivePreview from={preview} isOfOneMember />
    </FormModal>
  );
}
