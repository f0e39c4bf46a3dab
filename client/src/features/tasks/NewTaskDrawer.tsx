import type { Goal, Project } from '@/lib/api/types';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { DEFAULT_PRIORITY } from '@contract/priority';
import { useForm } from '@/lib/forms/use-form';
import { useLiveCache, useLive, useLiveList } from '@/lib/live/hooks';
import type { NewDrawerProps } from '@/lib/registry/feature';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { useProject } from '../projects/project-context';
import { useDraftScope } from '../projects/ProjectChoice';
import { useCreatedToast } from '../records/use-created-toast';
import { goalQuery, goalsQuery } from '../week-goals/queries';
import { useTaskActions } from './task-actions';
import { type TaskValues, validateTask } from './task-values';
import { TaskFields } from './TaskFields';
import { nullUnless } from '@/lib/live/live-query';
import type { Day } from '@contract/dates';
import { lastGoalIn } from './last-goal';

type Start = Pick<TaskValues, 'status' | 'week_time_id' | 'week_goal_id'>;

/** The goal whose drawer it came from, the one used last, or the week's only one. Without any, the backlog. */
function startOf(project: Project, week: Day, goals: Goal[], openGoal?: Goal | null): Start {
  const only = goals.length === 1 ? goals[0] : undefined;
  const goal = openGoal ?? goals.find(({ id }) => id === lastGoalIn(project.id)) ?? only;
  return {
    status: goal || project.management_type === 'TASK' ? 'TO_DO' : 'BACKLOG',
    week_time_id: goal?.week_time_id ?? week,
    week_goal_id: goal?.id ?? null,
  };
}

export default function NewTaskDrawer({ week, parentIds, onClose }: NewDrawerProps): ReactNode {
  const { project } = useProject();
  const cache = useLiveCache();
  const tasks = useTaskActions();
  const toastCreated = useCreatedToast('task', t('Task has been created'));
  const weekGoals = goalsQuery(project.id, week);
  const goals = useLiveList(weekGoals).data?.data;
  const openGoal = useLive(
    nullUnless(!!parentIds.goal, goalQuery(project.id, parentIds.goal ?? '')),
  ).data;

  const form = useForm<TaskValues>({
    draftKey: `new-task:${useDraftScope()}:${week}`,
    record: {
      name: '',
      description: null,
      priority: DEFAULT_PRIORITY,
      label: project.management_type === 'TASK' ? 'TASK' : null,
      member_ids: [],
      tag_ids: [],
      deadline: null,
      estimate_hour: null,
      is_deliverable: false,
      repeat_frequency: null,
      ...startOf(project, week, goals ?? [], openGoal),
    },
    validate: (values) => validateTask(values, project),
    submit: async ({ values, changes, idempotencyKey }) => {
      // Enter may come before the week's goals have.
      const known = goals ?? (await cache.client.fetchQuery(cache.optionsFor(weekGoals))).data;
      const sent = goals
        ? values
        : { ...values, ...startOf(project, week, known, openGoal), ...changes };
      const isUnplanned = sent.status === 'BACKLOG' && !sent.week_goal_id && !changes.week_time_id;
      toastCreated(
        await tasks.create(isUnplanned ? { ...sent, week_time_id: null } : sent, idempotencyKey),
      );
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
