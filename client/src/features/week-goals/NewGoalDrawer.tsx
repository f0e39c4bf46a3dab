import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { DEFAULT_PRIORITY } from '@contract/priority';
import { useForm } from '@/lib/forms/use-form';
import type { NewDrawerProps } from '@/lib/registry/feature';
import { toast } from '@/lib/toasts';
import { Drawer } from '@/ui/Drawer';
import { Properties } from '@/ui/fields/Field';
import { TitleField } from '@/ui/fields/TextField';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { useProject } from '../projects/project-context';
import { ProjectField, useDraftScope } from '../projects/ProjectChoice';
import { useGoalActions } from './goal-actions';
import { GoalFields, type GoalValues, validateGoal } from './GoalFields';

export default function NewGoalDrawer({ week, onClose }: NewDrawerProps): ReactNode {
  const { project } = useProject();
  const goals = useGoalActions();
  const form = useForm<GoalValues>({
    draftKey: `new-goal:${useDraftScope()}`,
    record: {
      name: '',
      description: null,
      type: 'GOAL',
      status: 'TO_DO',
      priority: DEFAULT_PRIORITY,
      week_time_id: week,
      milestone_id: null,
      repeat_frequency: null,
    },
    validate: validateGoal,
    submit: async ({ values, idempotencyKey }) => {
      await goals.create([{ ...values, project_id: project.id }], idempotencyKey);
      toast(t('Goal has been created'));
      onClose();
    },
  });

  return (
    <Drawer
      label={t('New goal')}
      createLabel={t('Create')}
      form={form}
      onClose={onClose}
      title={<TitleField label={t('Goal name')} hasFocus {...form.field('name')} />}
      properties={
        <Properties>
          <ProjectField onChange={() => form.revert('milestone_id')} />
          <GoalFields form={form} week={week} />
        </Properties>
      }
    >
      <RichTextField label={t('Description')} {...form.field('description')} />
    </Drawer>
  );
}
