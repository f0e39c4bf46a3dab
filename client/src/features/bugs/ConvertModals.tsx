import {
  BUG_MESSAGES,
  BUG_PRIORITIES,
  type BugPriority,
  type BugSeverity,
  TASK_PRIORITY_OF,
} from '@contract/bugs';
import { type Day, mondayOf, weekOf } from '@contract/dates';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Bug, Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useForm } from '@/lib/forms/use-form';
import { useLiveCache, useLiveList } from '@/lib/live/hooks';
import { createRecords } from '@/lib/live/optimistic';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { SelectField } from '@/ui/fields/SelectField';
import { FormModal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import { useProject } from '../projects/project-context';
import { blankPlan, moveOf, PlanFields, validatePlan } from '../tasks/plan-fields';
import { latestGoalsQuery } from '../week-goals/queries';
import { weekOptions } from '../weeks/week-options';
import { BUG_PRIORITY_OPTIONS, SEVERITY_OPTIONS } from './bug-icons';

export default function ConvertToBugModal({
  task,
  onClose,
}: {
  task: Task;
  onClose: () => void;
}): ReactNode {
  const cache = useLiveCache();
  const drawers = useDrawers();
  const { contributors } = useProject();
  const staying = task.assignees.filter(({ id }) => contributors.some((each) => each.id === id));
  const dropped = task.assignees.filter((person) => !staying.includes(person));

  const form = useForm<{ severity: BugSeverity | null; priority: BugPriority | null }>({
    record: {
      severity: task.former_severity ?? null,
      priority: BUG_PRIORITIES.find((each) => TASK_PRIORITY_OF[each] === task.priority) ?? null,
    },
    validate: ({ severity, priority }) => ({
      severity: !severity && BUG_MESSAGES.severityRequired,
      priority: !priority && BUG_MESSAGES.priorityRequired,
    }),
    submit: async ({ values: { severity, priority }, idempotencyKey: key }) => {
      if (!severity || !priority) return;
      await createRecords(cache, { kind: 'bug', idempotencyKey: key }, async () => [
        await cache.api.post('/v1/week-goal-tasks/{id}/convert-to-bug', {
          id: task.id,
          body: { severity, priority },
          key,
        }),
      ]);
      toast(t('Task has been converted to bug'));
      drawers.open('bug', task.id, { replace: true });
    },
  });

  return (
    <FormModal
      title={t('Convert task to bug')}
      confirmLabel={t('Convert')}
      form={form}
      onClose={onClose}
    >
      <p className="muted">
        {t(
          'It keeps its code, comments, files and history. Clients will no longer see its comments.',
        )}
        {task.former_severity &&
          ` ${t('It gets back the feature, expected result and links that it had as a bug.')}`}
      </p>
      {dropped.map(({ id, name }) => (
        <Notice key={id} tone="warning">
          {t('{name} has left the project, and is unassigned.', { name })}
        </Notice>
      ))}
      {staying.length > 1 && (
        <Notice tone="warning">
          {t(
            'A bug has one assignee, so only {name} stays. The others return if it becomes a task again.',
            { name: staying[0]?.name ?? '' },
          )}
        </Notice>
      )}
      <SelectField
        label={t('Severity')}
        placeholder={t('Choose a severity')}
        options={SEVERITY_OPTIONS}
        {...form.field('severity')}
      />
      <SelectField
        label={t('Priority')}
        options={BUG_PRIORITY_OPTIONS}
        {...form.field('priority')}
      />
    </FormModal>
  );
}

export function ConvertToTaskModal({ bug, onClose }: { bug: Bug; onClose: () => void }): ReactNode {
  const { project } = useProject();
  const { today } = useStudio();
  const cache = useLiveCache();
  const drawers = useDrawers();
  const thisWeek = mondayOf(today);
  const dueIn = (week: Day): Day => (bug.deadline < week ? weekOf(week).end_date : bug.deadline);
  const kept = useLiveList(latestGoalsQuery(project.id)).data?.data.find(
    (goal) => goal.id === bug.week_goal_id && goal.week_time_id >= thisWeek,
  );
  const week = kept?.week_time_id ?? thisWeek;

  const form = useForm({
    record: { ...blankPlan(week, dueIn(week)), goalId: kept?.id ?? null },
    validate: (values) => validatePlan(values, project),
    submit: async ({ values, idempotencyKey: key }) => {
      await createRecords(cache, { kind: 'task', idempotencyKey: key }, async () => [
        await cache.api.post('/v1/bugs/{id}/convert-to-task', {
          id: bug.id,
          body: moveOf(values),
          key,
        }),
      ]);
      toast(t('Bug has been converted to task'));
      drawers.open('task', bug.id, { replace: true });
    },
  });

  return (
    <FormModal
      title={t('Convert bug to task')}
      confirmLabel={t('Convert')}
      form={form}
      onClose={onClose}
    >
      <p className="muted">
        {t(
          'It keeps its code, files and history. Its comments stay internal. What only a bug has returns if it becomes a bug again.',
        )}
      </p>
      <PlanFields
        form={form}
        weeks={weekOptions(project, { from: thisWeek, today })}
        dueIn={dueIn}
        earliestDue={form.values.week}
      />
    </FormModal>
  );
}
