import { type Day, formatDay } from '@contract/dates';
import { TIME_MESSAGES } from '@contract/time-requests';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Holiday, Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { DateField } from '@/ui/fields/DateField';
import { NameField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { LivePreview } from '../dated-changes/LivePreview';
import { usePreview, withRefusal } from '../dated-changes/use-preview';
import { useTimeRules } from '../time-requests/use-time-rules';

interface Values {
  date: Day | null;
  name: string;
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
      name: !name.trim() && t('Name is required'),
    }),
    submit: async ({ values: { date, name }, changes, expected, idempotencyKey }) => {
      if (!date) return;
      await preview.assertCurrent();
      const edits = { ...changes, expected } as Schemas['UpdateHoliday'];
      const saving = holiday
        ? api.put('/v1/holidays/{id}', { id: holiday.id, body: edits })
        : api.post('/v1/holidays', { body: { date, name }, key: idempotencyKey });
      onSaved(await saving);
      onClose();
    },
  });
  const { date } = form.values;
  // The name does not affect the preview, so it may be empty.
  const preview = usePreview(date === holiday?.date ? null : date, (_api, day) =>
    api.post('/v1/holidays/preview', {
      body: { removed_id: holiday?.id, items: [{ date: day, name: 'preview' }] },
    }),
  );

  return (
    <FormModal
      title={holiday ? t('Edit holiday') : t('Add holiday')}
      confirmLabel={t('Save')}
      isWaiting={preview.isWaiting}
      form={form}
      onClose={onClose}
    >
      <NameField data-autofocus {...form.field('name')} />
      <DateField
        label={t('Date')}
        isFarReaching
        isDayDisabled={(day) =>
          rules.isLocked(day) || (day !== holiday?.date && rules.holidays.has(day))
        }
        {...withRefusal(form.field('date'), preview)}
      />
      <LivePreview from={preview} />
      <ConflictDialog
        form={form}
        views={{
          name: [t('Name')],
          date: [t('Date'), (day) => day && formatDay(day)],
        }}
      />
    </FormModal>
  );
}
