import { formatDay, formatShortDay } from '@contract/dates';
import { isOverdue } from '@contract/tasks';
import { Bug, Calendar, ListChecks, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';

export function subtaskCountOf({ subtasks }: Task): string | undefined {
  const completed = subtasks.filter(({ status }) => status === 'COMPLETED');
  return subtasks.length > 0 ? `${completed.length}/${subtasks.length}` : undefined;
}

export function DeadlineMark({ task }: { task: Task }): ReactNode {
  const isLate = isOverdue(task, useStudio().today);
  if (!task.deadline) return null;
  return (
    <Chip
      tone={isLate ? 'danger' : 'neutral'}
      icon={isLate ? TriangleAlert : Calendar}
      title={`Due ${formatDay(task.deadline)}`}
    >
      <span className="visually-hidden">{isLate ? 'Overdue: ' : 'Due: '}</span>
      {formatShortDay(task.deadline)}
    </Chip>
  );
}

/** The label, the estimate and the count of sub-tasks, where the task has them. */
export function DetailMarks({ task }: { task: Task }): ReactNode {
  const hours = task.estimate_hour ?? task.total_subtasks_est;
  const subtasks = subtaskCountOf(task);
  return (
    <>
      {hours > 0 && <Chip title="Estimation">{formatHours(hours)}</Chip>}
      {task.label === 'BUG' && (
        <Chip tone="danger" icon={Bug}>
          Bug
        </Chip>
      )}
      {subtasks && (
        <Chip icon={ListChecks} title="Subtasks completed">
          {subtasks}
        </Chip>
      )}
    </>
  );
}

interface TaskCheckboxProps {
  task: Task;
  disabled: boolean;
  onTick: (task: Task, isDone: boolean) => void;
}

export function TaskCheckbox({ task, disabled, onTick }: TaskCheckboxProps): ReactNode {
  return (
    <input
      type="checkbox"
      aria-label={`Complete ${task.name}`}
      checked={task.status === 'COMPLETED'}
      disabled={disabled}
      onChange={(event) => onTick(task, event.target.checked)}
    />
  );
}
