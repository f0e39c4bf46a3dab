import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { DEFAULT_PRIORITY } from '@contract/priority';
import { useForm } from '@/lib/forms/use-form';
import { useLiveList } from '@/lib/live/hooks';
import type { NewDrawerProps } from '@/lib/registry/feature';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { useProject } from '../projects/project-context';
import { useDraftScope } from '../projects/ProjectChoice';
import { useCreatedToast } from '../records/use-created-toast';
import { goalsQuery } from '../week-goals/queries';
import { useTaskActions } from './task-actions';
import { type TaskValues, validateTask } from './task-values';
import { TaskFields } from './TaskFields';

export default function NewTaskDrawer({ week, onClose }: NewDrawerProps): ReactNode {
  const { project } = useProject();
  const tasks = useTaskActions();
  const toastCreated = useCreatedToast('task', t('Task has been created'));
  const [goal, another] = useLiveList(goalsQuery(project.id, week)).data?.data ?? [];

  const form = useForm<TaskValues>({
    draftKey: `new-task:${useDraftScope()}:${week}`,
    record: {
      name: '',
      description: null,
      status: 'TO_DO',
      priority: DEFAULT_PRIORITY,
      label: project.management_type === 'TASK' ? 'TASK' : null,
      member_ids: [],
      deadline: null,
      estimate_hour: null,
      is_deliverable: false,
      repeat_frequency: null,
      week_time_id: week,
      week_goal_id: goal && !another ? goal.id : null,
    },
    validate: (values) => validateTask(values, project),
    submit: async ({ values, idempotencyKey }) => {
      toastCreated(await tasks.create(values, idempotencyKey));
      onClose();
    },
  });

  return (
    <Drawer
      label={t('New task')}
      createLabel={t('Create')}
      form={form}
      onClose={onClose}
      title={<TitleField label={t('Task name')} hasFocus {...form.field('name')} />}
      properties={<TaskFields form={form} />}
    >
      <RichTextField
        label={t('Description')}
        {...form.field('description')}
        value={form.values.description ?? null}
      />
    </Drawer>
  );
}
