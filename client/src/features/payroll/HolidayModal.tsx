import { type Day, formatDay } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { STANDING_STATUSES, TIME_MESSAGES } from '@contract/time-requests';
import type { ReactNode } from 'react';
import { quantityOf } from '@contract/numbers';
import { byId, dataOf, idempotent } from '@/lib/api/client';
import type { Holiday, Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { DateField } from '@/ui/fields/DateField';
import { TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import { timeRequestsQuery } from '../time-requests/queries';
import { useTimeRules } from '../time-requests/use-time-rules';

interface Values {
  date: Day | null;
  name: string;
}

/** A holiday cancels the leave, WFH and time off on its date. */
function CancellationWarning({ date }: { date: Day }): ReactNode {
  const requests = useLive(
    timeRequestsQuery({ start_date: date, end_date: date, statuses: STANDING_STATUSES }),
  );
  const cancelled = requests.data?.data.filter(({ type }) => type !== 'OT') ?? [];
  if (cancelled.length === 0) return null;
  return (
    <Notice tone="warning">
      This cancels {quantityOf(cancelled.length, 'request')} on that day. Their members are told,
      and get the quota back.
    </Notice>
  );
}

export function HolidayModal({
  holiday,
  onSaved,
  onClose,
}: {
  holiday?: Holiday;
  onSaved: (holiday: Holiday) => void;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const rules = useTimeRules();
  const form = useForm<Values>({
    record: holiday ?? { date: null, name: '' },
    validate: ({ date, name }) => ({
      date: !date && TIME_MESSAGES.selectDate,
      name: !name.trim() && 'Name is required',
    }),
    submit: async ({ values: { date, name }, changes, expected, idempotencyKey }) => {
      if (!date) return;
      const edits = { ...changes, expected } as Schemas['UpdateHoliday'];
      const saving = holiday
        ? api.PUT('/v1/holidays/{id}', { ...byId(holiday.id), body: edits })
        : api.POST('/v1/holidays', { body: { date, name }, ...idempotent(idempotencyKey) });
      onSaved(await dataOf(saving));
      onClose();
    },
  });
  const { date } = form.values;

  return (
    <FormModal
      title={holiday ? 'Edit holiday' : 'Add holiday'}
      confirmLabel="Save"
      form={form}
      onClose={onClose}
    >
      <TextField
        label="Name"
        data-autofocus
        autoComplete="off"
        maxLength={LIMITS.name}
        {...form.field('name')}
      />
      <DateField
        label="Date"
        isFarReaching
        isDayDisabled={(day) =>
          rules.isLocked(day) || (day !== holiday?.date && rules.holidays.has(day))
        }
        {...form.field('date')}
      />
      {date && date !== holiday?.date && <CancellationWarning date={date} />}
      <ConflictDialog
        form={form}
        views={{
          name: ['Name', ({ name }) => name],
          date: ['Date', (each) => each.date && formatDay(each.date)],
        }}
      />
    </FormModal>
  );
}
