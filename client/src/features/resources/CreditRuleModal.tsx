import { type ReactNode } from 'react';
import { type Day, mondayOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { CREDIT_SOURCE_LABELS, CREDIT_SOURCES, type CreditSource } from '@contract/planning';
import { useProject } from '@/features/projects/project-context';
import { useForm } from '@/lib/forms/use-form';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useAnswer } from '@/lib/live/use-answer';
import { FormModal } from '@/ui/Modal';
import { labelled } from '@/ui/Picker';
import { Notice } from '@/ui/States';
import { DateField } from '@/ui/fields/DateField';
import { SelectField } from '@/ui/fields/SelectField';

const SOURCES = labelled(CREDIT_SOURCES, CREDIT_SOURCE_LABELS);

export function CreditRuleModal({
  current,
  onClose,
}: {
  current: CreditSource;
  onClose: () => void;
}): ReactNode {
  const { id } = useProject().project;
  const cache = useLiveCache();
  const thisWeek = mondayOf(useStudio().today);
  const form = useForm<{ used_by: CreditSource; effective_from: Day }>({
    record: { used_by: current, effective_from: thisWeek },
    submit: async ({ values }) => {
      await cache.api.put('/v1/projects/{id}/credits', { id, body: values });
      onClose();
      await cache.readAgain('plan');
    },
  });
  const body = form.values;
  const { data: preview } = useAnswer(body, (api) =>
    api.get('/v1/projects/{id}/credits/preview', { id, query: body }),
  );
  return (
    <FormModal
      title={t('Choose what uses credits')}
      confirmLabel={t('Save')}
      form={form}
      onClose={onClose}
    >
      <SelectField label={t('Credits are used by')} options={SOURCES} {...form.field('used_by')} />
      <DateField
        label={t('From the week of')}
        isFarReaching
        {...form.field('effective_from')}
        onChange={(day) => form.set({ effective_from: mondayOf(day) })}
      />
      {preview && preview.before !== preview.after && (
        <Notice tone="info">
          {t('The credits used go from {before} to {after}.', {
            before: preview.before,
            after: preview.after,
          })}
        </Notice>
      )}
    </FormModal>
  );
}
