import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Day, firstDayOf, formatDay, monthOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { formatMoney } from '@contract/numbers';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useForm } from '@/lib/forms/use-form';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useAnswer } from '@/lib/live/use-answer';
import { PersonHeading } from '@/ui/Avatar';
import { IconButton, NewButton } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { FormModal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import { DateField } from '@/ui/fields/DateField';
import { MoneyField } from '@/ui/fields/MoneyField';

type Member = Schemas['MemberRates'];

function effectOf({ hours, before, after }: Schemas['CostPreview']): string {
  if (hours === 0) return t('No approved hours are affected.');
  const costOf = (cost: number | null): string =>
    cost === null ? t('unknown') : formatMoney(cost);
  return t('The cost of {hours} that are already approved goes from {before} to {after}.', {
    hours: formatHours(hours),
    before: costOf(before),
    after: costOf(after),
  });
}

function RateModal({
  member,
  edited,
  onClose,
}: {
  member: Member;
  edited?: Schemas['CostRate'];
  onClose: () => void;
}): ReactNode {
  const cache = useLiveCache();
  const { today } = useStudio();
  const { id: member_id, rates, first_day } = member;
  const form = useForm<{ rate: number | null; effective_from: Day }>({
    record: edited ?? {
      rate: null,
      effective_from: rates.length > 0 ? today : (first_day ?? firstDayOf(monthOf(today))),
    },
    validate: ({ rate }) => ({ rate: rate === null && t('Rate is required') }),
    submit: async ({ values: { rate, effective_from }, expected, idempotencyKey }) => {
      const body = { rate: rate ?? 0, effective_from };
      if (edited)
        await cache.api.put('/v1/cost-rates/{id}', { id: edited.id, body: { ...body, expected } });
      else
        await cache.api.post('/v1/cost-rates', {
          body: { ...body, member_id },
          key: idempotencyKey,
        });
      await cache.readAgain('money');
      onClose();
    },
  });
  const { rate, effective_from } = form.values;
  const asked = rate === null || rate < 0 ? null : { member_id, effective_from, rate };
  const preview = useAnswer(asked, (api, query) => api.get('/v1/cost-rates/preview', { query }));
  const replaces = !edited && rates.some((each) => each.effective_from === effective_from);
  return (
    <FormModal
      title={t('Cost rate of {name}', { name: member.name })}
      confirmLabel={t('Save')}
      form={form}
      onClose={onClose}
    >
      <div className="field-pair">
        <MoneyField label={t('Cost of an hour')} data-autofocus {...form.field('rate')} />
        <DateField
          label={t('Effective from')}
          isFarReaching
          disabled={!!edited}
          hint={replaces && t('This replaces the rate of that date')}
          {...form.field('effective_from')}
        />
      </div>
      {preview.data && <Notice tone="info">{effectOf(preview.data)}</Notice>}
      <ConflictDialog
        form={form}
        views={{
          rate: [t('Cost of an hour'), (amount) => formatMoney(amount ?? 0)],
          effective_from: [t('Effective from'), formatDay],
        }}
      />
    </FormModal>
  );
}

export function CostRateDrawer({
  member,
  onClose,
}: {
  member: Member;
  onClose: () => void;
}): ReactNode {
  const cache = useLiveCache();
  const { rates, uncosted_hours } = member;
  const [editing, setEditing] = useState<{ id?: string }>();

  const remove = async ({ id, member_id, effective_from }: Schemas['CostRate']): Promise<void> => {
    const preview = await cache.api.get('/v1/cost-rates/preview', {
      query: { member_id, effective_from },
    });
    if (!(await confirmDeletion(msg('cost rate'), effectOf(preview)))) return;
    await cache.api.delete('/v1/cost-rates/{id}', { id });
    await cache.readAgain('money');
  };

  return (
    <Drawer label={member.name} heading={<PersonHeading of={member} />} isNarrow onClose={onClose}>
      {uncosted_hours > 0 && (
        <Notice tone="warning">
          {t('{hours} that are approved have no cost rate.', {
            hours: formatHours(uncosted_hours),
          })}
        </Notice>
      )}
      {rates.length === 0 && (
        <p className="muted">
          {t('No rate is set. It is what an hour of their work costs the studio.')}
        </p>
      )}
      <ul aria-label={t('Cost rates')}>
        {rates.toReversed().map((each) => {
          const day = formatDay(each.effective_from);
          return (
            <li key={each.id} className="review-line row">
              <strong>{t('{amount} an hour', { amount: formatMoney(each.rate) })}</strong>
              <span className="muted">{t('from {day}', { day })}</span>
              <span className="row-actions push-right">
                <IconButton
                  icon={Pencil}
                  label={t('Correct the rate from {day}', { day })}
                  onClick={() => setEditing(each)}
                />
                <IconButton
                  icon={Trash2}
                  label={t('Delete the rate from {day}', { day })}
                  action={() => remove(each)}
                />
              </span>
            </li>
          );
        })}
      </ul>
      <div>
        <NewButton onClick={() => setEditing({})}>{t('New rate')}</NewButton>
      </div>
      {editing && (
        <RateModal
          member={member}
          edited={rates.find(({ id }) => id === editing.id)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Drawer>
  );
}
