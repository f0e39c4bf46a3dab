import { useLocation } from 'wouter';
import { type ReactNode } from 'react';
import type { Currency } from '@contract/billing';
import { formatDay, lastDayOf, monthOf, shiftMonth } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { statementPath } from '@contract/pages';
import { useProject } from '@/features/projects/project-context';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { FormModal } from '@/ui/Modal';
import { DateField } from '@/ui/fields/DateField';
import { TextAreaField } from '@/ui/fields/TextField';
import { ExchangeRateField } from './AmountFields';
import type { Statement } from './queries';

type Values = Pick<Statement, 'end_date' | 'exchange_rate' | 'bill_to' | 'note'>;

const RATE_HINT = t('Needed to bill expenses on, and to send it');

const VIEWS: FieldViews<Values> = {
  end_date: [t('Up to'), formatDay],
  exchange_rate: [t('Exchange rate')],
  bill_to: [t('Bill to')],
  note: [t('Note')],
};

export function NewStatementModal({
  currency,
  onClose,
}: {
  currency: Currency;
  onClose: () => void;
}): ReactNode {
  const { project } = useProject();
  const { today } = useStudio();
  const api = useApi();
  const [, navigate] = useLocation();
  const form = useForm<Pick<Values, 'end_date' | 'exchange_rate'>>({
    record: { end_date: lastDayOf(shiftMonth(monthOf(today), -1)), exchange_rate: null },
    submit: async ({ values, idempotencyKey }) => {
      const { id } = await api.post('/v1/statements', {
        body: { ...values, project_id: project.id },
        key: idempotencyKey,
      });
      navigate(statementPath(id));
    },
  });
  return (
    <FormModal
      title={t('Draft a statement')}
      confirmLabel={t('Draft it')}
      form={form}
      onClose={onClose}
    >
      <DateField
        label={t('Up to')}
        hint={t('It takes what is approved and on no other statement')}
        {...form.field('end_date')}
      />
      <ExchangeRateField currency={currency} hint={RATE_HINT} {...form.field('exchange_rate')} />
    </FormModal>
  );
}

export function EditDraftModal({
  statement,
  onClose,
}: {
  statement: Statement;
  onClose: () => void;
}): ReactNode {
  const cache = useLiveCache();
  const form = useForm<Values>({
    record: statement,
    submit: async ({ changes, expected }) => {
      await cache.api.put('/v1/statements/{id}', {
        id: statement.id,
        body: { ...changes, expected },
      });
      await cache.readAgain('money');
      onClose();
    },
  });
  return (
    <FormModal title={t('Edit the draft')} confirmLabel={t('Save')} form={form} onClose={onClose}>
      <DateField label={t('Up to')} {...form.field('end_date')} />
      <ExchangeRateField
        currency={statement.currency}
        hint={RATE_HINT}
        {...form.field('exchange_rate')}
      />
      <TextAreaField
        label={t('Bill to')}
        hint={t("The client's name and address")}
        maxLength={LIMITS.reason}
        {...form.field('bill_to')}
      />
      <TextAreaField
        label={t('Note')}
        hint={t('Such as how and when to pay')}
        maxLength={LIMITS.plainDescription}
        {...form.field('note')}
      />
      <ConflictDialog form={form} views={VIEWS} />
    </FormModal>
  );
}
