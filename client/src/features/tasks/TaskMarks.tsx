import { Bug, CornerDownRight, ListChecks, PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { isCancelled, isOverdue } from '@contract/tasks';
import { RepeatMark } from '@/features/records/RepeatMark';
import type { Task } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';
import { DueMark } from '@/ui/DueMark';
import { CommentCount } from '../comments/CommentCount';
import { DELIVERABLE_TONES } from './deliverable-tones';
import { BlockedMark } from '../relations/BlockedMark';
import { TagChips } from '../tags/TagChips';

export function subtaskCountOf({ subtasks }: Task): string | undefined {
  const completed = subtasks.filter(({ status }) => status === 'COMPLETED');
  const total = subtasks.filter((subtask) => !isCancelled(subtask)).length;
  return total > 0 ? `${completed.length}/${total}` : undefined;
}

export function DeadlineMark({ task }: { task: Task }): ReactNode {
  const isLate = isOverdue(task, useStudio().today);
  return task.deadline && <DueMark day={task.deadline} isLate={isLate} />;
}

/** The estimate, the label and the counts, where the task has them. */
export function DetailMarks({ task }: { task: Task }): ReactNode {
  const hours = task.estimate_hour ?? task.total_subtasks_est;
  const subtasks = subtaskCountOf(task);
  return (
    <>
      <BlockedMark of={task} />
      <TagChips tags={task.tags} />
      {hours > 0 && <Chip title={t('Estimation')}>{formatHours(hours)}</Chip>}
      {task.label === 'BUG' && (
        <Chip tone="danger" icon={Bug}>
          {t('Bug')}
        </Chip>
      )}
      {subtasks && (
        <Chip icon={ListChecks} title={t('Subtasks completed')}>
          {subtasks}
        </Chip>
      )}
      {task.is_deliverable && (
        <Chip icon={PackageCheck} tone={DELIVERABLE_TONES[task.deliverable.status ?? 'SUBMITTED']}>
          {t('Deliverable')}
        </Chip>
      )}
      {task.carried_from && (
        <Chip
          icon={CornerDownRight}
          title={t('Carried over from {week}', { week: weekOf(task.carried_from).label })}
        >
          {t({ context: 'from an earlier week', template: 'Carried over' })}
        </Chip>
      )}
      <RepeatMark of={task} />
      <CommentCount id={task.id} />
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
      className="tick"
      aria-label={t('Complete {name}', { name: task.name })}
      checked={task.status === 'COMPLETED'}
      disabled={disabled}
      onChange={(event) => onTick(task, event.target.checked)}
    />
  );
}
