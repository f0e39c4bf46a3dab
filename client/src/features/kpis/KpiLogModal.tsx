import type { ReactNode } from 'react';
import { type Day, formatDay } from '@contract/dates';
import { KPI_MESSAGES, periodOf } from '@contract/kpis';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import type { Person } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { DateField } from '@/ui/fields/DateField';
import { NumberField, TextField } from '@/ui/fields/TextField';
import { leaveForm } from '@/ui/form-guard';
import { FormModal } from '@/ui/Modal';
import { targetInWords } from './Figures';
import { PERIOD_WORDS } from './period-words';
import type { Kpi, KpiLog } from './queries';

interface KpiLogModalProps {
  kpi: Kpi;
  member: Person;
  /** The one to correct, or nothing for a new one. */
  log?: KpiLog;
  /** A new one is for this day if it has passed, and otherwise for today. */
  until?: Day;
  onClose: () => void;
}

interface LogValues {
  value: number | null;
  date: Day;
  note: string | null;
}

const LOG_VIEWS: FieldViews<LogValues> = {
  value: [t('Value'), (value) => value !== null && formatNumber(value)],
  date: [t('Date'), formatDay],
  note: [t('Note')],
};

export function KpiLogModal({ kpi, member, log, until, onClose }: KpiLogModalProps): ReactNode {
  const { me, today } = useStudio();
  const { create, update } = useWrites('kpi-log', '/v1/kpi-logs');
  const form = useForm<LogValues>({
    record: log ?? { value: null, date: until && until < today ? until : today, note: null },
    validate: ({ value, date }) => ({
      value: value === null ? KPI_MESSAGES.valueRequired : value < 0 && KPI_MESSAGES.value,
      date: date > today && KPI_MESSAGES.future,
    }),
    submit: async ({ values, changes, expected, idempotencyKey: key }) => {
      if (log) {
        const body = { ...changes, value: changes.value ?? undefined, expected };
        await update(log, body);
      } else {
        const body = { ...values, value: values.value ?? 0, kpi_id: kpi.id, member_id: member.id };
        await create(key, body);
      }
      toast(log ? t('The value has been corrected.') : t('The value has been logged.'));
      onClose();
    },
  });
  const words = PERIOD_WORDS[kpi.frequency];
  const isLate = form.values.date < periodOf(kpi.frequency, today).start_date;

  return (
    <FormModal
      title={log ? t('Correct a value') : t('Log a value')}
      confirmLabel={log ? t('Save') : t('Log')}
      form={form}
      onClose={() => void leaveForm(form, onClose)}
    >
      <p className="muted plain-text">
        {member.id === me.id
          ? kpi.name
          : t('{kpi} for {name}', { kpi: kpi.name, name: member.name })}{' '}
        · {targetInWords(kpi)}
      </p>
      <NumberField
        label={t('Value')}
        hint={words.value(kpi.unit)}
        data-autofocus
        {...form.field('value')}
      />
      <DateField
        label={t('Date')}
        isDayDisabled={(day) => day > today}
        hint={isLate && words.ended}
        {...form.field('date')}
      />
      <TextField label={t('Note')} maxLength={LIMITS.name} {...form.field('note')} />
      <ConflictDialog form={form} views={LOG_VIEWS} />
    </FormModal>
  );
}
