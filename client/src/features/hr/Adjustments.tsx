import { type ReactNode, useState } from 'react';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { DECISION_MESSAGES } from '@contract/payments';
import { actsAsHrFor } from '@contract/time-requests';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { LoadedItems } from '@/ui/LoadedList';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField, TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { labelled } from '@/ui/Picker';
import { Instant } from '@/ui/Time';
import { Working, WorkingLine } from '@/ui/Working';
import { LivePreview } from '../dated-changes/LivePreview';
import { usePreview, withRefusal } from '../dated-changes/use-preview';
import { withSign } from './balance-words';
import { adjustmentsQuery } from './queries';

type Balance = Schemas['LeaveBalance'];

interface Values {
  direction: 'add' | 'take';
  days: number | null;
  reason: string;
}

const DIRECTIONS = labelled(['add', 'take'], {
  add: t({ context: 'to a balance', template: 'Add' }),
  take: t('Take away'),
});

/** Null unless they are whole or half days. */
const signedDaysOf = ({ direction, days }: Values): number | null =>
  days && days > 0 && Number.isInteger(days * 2) ? days * (direction === 'add' ? 1 : -1) : null;

function AdjustmentModal({
  balance: { id: member_id, name, year },
  onClose,
}: {
  balance: Balance;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const form = useForm<Values>({
    record: { direction: 'add', days: 1, reason: '' },
    validate: (values) => ({
      days: !signedDaysOf(values) && t('Enter whole or half days, above 0'),
      reason: !values.reason.trim() && DECISION_MESSAGES.reasonRequired,
    }),
    submit: async ({ values, idempotencyKey }) => {
      const body = { member_id, year, reason: values.reason, days: signedDaysOf(values) ?? 0 };
      await api.post('/v1/leave-adjustments', { body, key: idempotencyKey });
      onClose();
    },
  });
  // The reason does not affect the preview, so it may be empty.
  const preview = usePreview(signedDaysOf(form.values), (_api, days) =>
    api.post('/v1/leave-adjustments/preview', {
      body: { member_id, year, days, reason: 'preview' },
    }),
  );

  return (
    <FormModal
      title={t("Adjust {name}'s annual leave for {year}", { name, year })}
      confirmLabel={t('Adjust')}
      isWaiting={preview.isWaiting}
      form={form}
      onClose={onClose}
    >
      <div className="field-pair">
        <SelectField label={t('Change')} options={DIRECTIONS} {...form.field('direction')} />
        <NumberField
          label={t('Days')}
          data-autofocus
          {...withRefusal(form.field('days'), preview)}
        />
      </div>
      <TextField
        label={t('Reason')}
        hint={t('The member sees it. A mistake is undone by another adjustment.')}
        autoComplete="off"
        maxLength={LIMITS.reason}
        {...form.field('reason')}
      />
      <LivePreview from={preview} isOfOneMember />
    </FormModal>
  );
}

export function AdjustButton({ balance }: { balance: Balance }): ReactNode {
  const { me } = useStudio();
  const [isOpen, setIsOpen] = useState(false);
  if (!actsAsHrFor(me, balance.id)) return null;
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('Adjust')}</Button>
      {isOpen && <AdjustmentModal balance={balance} onClose={() => setIsOpen(false)} />}
    </>
  );
}

export function Adjustments({ balance: { id, year, adjusted } }: { balance: Balance }): ReactNode {
  return (
    <Working
      name="adjusted"
      title={t({ context: 'balanceFigure', template: 'Adjusted' })}
      total={withSign(adjusted)}
    >
      <LoadedItems
        from={useLive(adjustmentsQuery(id, year))}
        skeletonRows={1}
        empty={
          <WorkingLine>
            <span className="muted">{t('No adjustments in {year}.', { year })}</span>
          </WorkingLine>
        }
      >
        {({ id: key, days, reason, created_by, created_at }) => (
          <WorkingLine key={key} value={withSign(days)}>
            <p className="plain-text">{reason}</p>
            <p className="muted small">
              {created_by.name} · <Instant of={created_at} />
            </p>
          </WorkingLine>
        )}
      </LoadedItems>
    </Working>
  );
}
