import { type Day, mondayOf, shiftWeek } from '@contract/dates';
import { defaultMoveDeadline } from '@contract/tasks';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Task } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { toast, toastWithUndo } from '@/lib/toasts';
import { FormModal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import { useProject } from '../projects/project-context';
import { weekOptions } from '../weeks/week-options';
import { missWarningFor } from './miss-warning';
import { blankPlan, moveOf, PlanFields, validatePlan } from './plan-fields';
import { type BulkChanges, useTaskActions } from './task-actions';

interface MoveTaskProps {
  task: Task;
  onMoved: (moved: Task) => void;
  onUndone: (moved: Task, back: BulkChanges) => void;
  onClose: () => void;
}

export function MoveTaskModal({ task, onMoved, onUndone, onClose }: MoveTaskProps): ReactNode {
  const { project } = useProject();
  const { me, today } = useStudio();
  const tasks = useTaskActions();
  const hasGoals = project.management_type === 'GOAL';
  const thisWeek = mondayOf(today);
  const likelyWeek =
    !hasGoals && task.week_time_id === thisWeek ? shiftWeek(thisWeek, 1) : thisWeek;
  const dueIn = (week: Day): Day => defaultMoveDeadline(week, today);

  const form = useForm({
    record: blankPlan(likelyWeek, dueIn(likelyWeek)),
    validate: (values) => validatePlan(values, project),
    submit: async ({ values, idempotencyKey }) => {
      const expected = {
        week_time_id: task.week_time_id,
        week_goal_id: task.week_goal_id,
        deadline: task.deadline,
      };
      const moved = await tasks
        .move(task, { ...moveOf(values), expected }, idempotencyKey)
        .catch((error: unknown) => {
          toast(t('Fail to move task'), 'error');
          throw error;
        });
      const back = moved.status === task.status ? expected : { ...expected, status: task.status };
      toastWithUndo(t('Move task successfully!'), async () => {
        await tasks.undo([{ task: moved, changes: back }]);
        onUndone(moved, back);
      });
      onMoved(moved);
      onClose();
    },
  });

  const missWarning = missWarningFor([task], form.values, today, me.id);

  return (
    <FormModal title={t('Move task')} confirmLabel={t('Move')} form={form} onClose={onClose}>
      <PlanFields
        form={form}
        weeks={weekOptions(project, { from: thisWeek, today, ahead: 1 })}
        dueIn={dueIn}
        earliestDue={hasGoals ? form.values.week : undefined}
        exceptGoalId={task.week_goal_id}
      />
      {missWarning && <Notice tone="warning">{missWarning}</Notice>}
    </FormModal>
  );
}
