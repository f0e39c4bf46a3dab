import { type ReactNode } from 'react';
import { type Day, formatDay, mondayOf } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { readHours } from '@contract/timesheets';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { type Control, useForm } from '@/lib/forms/use-form';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { FormModal } from '@/ui/Modal';
import { CheckField } from '@/ui/fields/CheckField';
import { DateField } from '@/ui/fields/DateField';
import { NumberField, TextAreaField } from '@/ui/fields/TextField';
import type { TimeEntry } from './queries';

export const HOURS_REQUIRED = t('Type how long, such as 1h30, 1.5 or 1:30');

export function HoursField(control: Control<number | null>): ReactNode {
  return (
    <NumberField
      label={t('Hours')}
      unit="h"
      read={readHours}
      inputMode="text"
      placeholder="1h30"
      data-autofocus
      {...control}
    />
  );
}

interface EntryModalProps {
  /** With an id it is edited, and without one it is logged. */
  entry: TimeEntry | (Schemas['WorkedOn'] & { date: Day; id?: undefined });
  subject: string;
  /** What the server gives a new entry. */
  startsBillable?: boolean;
  onClose: () => void;
}

interface Values {
  date: Day;
  hours: number | null;
  note: string | null;
  /** Left to the server for a new entry, unless it is changed. */
  is_billable: boolean;
}

const VIEWS: FieldViews<Values> = {
  date: [t('Date'), formatDay],
  hours: [t('Hours')],
  note: [t('Note')],
  is_billable: [t('Billable'), (isOn) => (isOn ? t('Yes') : t('No'))],
};

export function EntryModal({
  entry,
  subject,
  startsBillable = true,
  onClose,
}: EntryModalProps): ReactNode {
  const cache = useLiveCache();
  const { today } = useStudio();
  const form = useForm<Values>({
    record:
      entry.id === undefined
        ? { date: entry.date, hours: null, note: null, is_billable: startsBillable }
        : entry,
    validate: ({ hours }) => ({ hours: !hours && HOURS_REQUIRED }),
    submit: async ({ values, changes, expected, idempotencyKey }) => {
      const hours = values.hours ?? 0;
      if (entry.id === undefined) {
        const body = { ...entry, ...changes, hours };
        await cache.api.post('/v1/time-entries', { body, key: idempotencyKey });
        toast(t('{hours} logged.', { hours: formatHours(hours) }));
      } else {
        const body = { ...changes, hours: changes.hours ?? undefined, expected };
        await cache.api.put('/v1/time-entries/{id}', { id: entry.id, body });
      }
      onClose();
      await cache.readAgain('time-entry');
    },
  });
  return (
    <FormModal
      title={entry.id ? t('Edit time') : t('Log time')}
      confirmLabel={entry.id ? t('Save') : t('Log time')}
      form={form}
      onClose={onClose}
    >
      <p className="muted">{subject}</p>
      <div className="field-pair">
        <HoursField {...form.field('hours')} />
        <DateField
          label={t('Date')}
          isDayDisabled={(day) => mondayOf(day) > today}
          {...form.field('date')}
        />
      </div>
      <TextAreaField label={t('Note')} maxLength={LIMITS.reason} {...form.field('note')} />
      <CheckField
        label={t('Billable')}
        words={t('The client pays for these hours')}
        {...form.field('is_billable')}
      />
      <ConflictDialog form={form} views={VIEWS} />
    </FormModal>
  );
}
