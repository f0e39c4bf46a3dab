import { formatDay, weekOf } from '@contract/dates';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Milestone } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { DateField } from '@/ui/fields/DateField';
import { NameField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { useProject } from '../projects/project-context';

type Values = Pick<Milestone, 'name' | 'due_date'>;

const FIELD_VIEWS: FieldViews<Values> = {
  name: [t('Name')],
  due_date: [t('Due date'), formatDay],
};

/** Creates one if `milestone` is absent. */
export function MilestoneModal({
  milestone,
  onClose,
}: {
  milestone?: Milestone;
  onClose: () => void;
}): ReactNode {
  const { project } = useProject();
  const { today } = useStudio();
  const { create, update } = useWrites('milestone', '/v1/milestones');

  const form = useForm<Values>({
    record: milestone ?? { name: '', due_date: weekOf(today).end_date },
    validate: ({ name }) => ({ name: !name.trim() && t('Name is required') }),
    submit: async ({ values, changes, expected, idempotencyKey: key }) => {
      const saved = await (milestone
        ? update(milestone, { ...changes, expected })
        : create(key, { ...values, project_id: project.id }));
      const { name } = saved;
      toast(
        milestone
          ? t('{name} has been updated.', { name })
          : t('{name} has been created.', { name }),
      );
      onClose();
    },
  });

  return (
    <FormModal
      title={milestone ? t('Edit milestone') : t('New milestone')}
      confirmLabel={milestone ? t('Save') : t('Create')}
      form={form}
      onClose={onClose}
    >
      <NameField data-autofocus {...form.field('name')} />
      <DateField label={t('Due date')} {...form.field('due_date')} />
      <ConflictDialog form={form} views={FIELD_VIEWS} />
    </FormModal>
  );
}
