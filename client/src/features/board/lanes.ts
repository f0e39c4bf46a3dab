import {
  TASK_STATUS_LABELS,
  type TaskFilter,
  PLANNED_STATUSES,
  type TaskStatus,
  isStatusInUse,
} from '@contract/tasks';
import { atom } from 'jotai';
import { textOf } from '@contract/message-text';
import type { Goal, Task } from '@/lib/api/types';
import type { NewTask, TaskChanges } from '../tasks/task-actions';
import type { BoardView } from './board-view';

/** A kanban column or a list section: its task filter, and the change that moves a task into it. */
export interface Lane {
  id: string;
  title: string;
  filter: TaskFilter;
  changesFor(task: Task): TaskChanges;
  newTask: Omit<NewTask, 'name'>;
}

/** What each lane on screen shows, by its id. Lanes keep it up to date. */
export const shownLanesAtom = atom(new Map<string, { lane: Lane; tasks: Task[] }>());

export function statusLane(
  status: TaskStatus,
  { week, planningWeek }: Pick<BoardView, 'week' | 'planningWeek'>,
): Lane {
  // The backlog is not filtered by week.
  const isBacklog = status === 'BACKLOG';
  return {
    id: status,
    title: textOf(TASK_STATUS_LABELS[status]),
    filter: { statuses: [status], week_time_id: isBacklog ? undefined : week },
    // Cancelling needs no plan, but a card from the backlog must land in the week on screen.
    changesFor: (task) =>
      status === 'CANCELLED' && !task.week_goal_id && week
        ? { status, week_time_id: week }
        : { status },
    newTask: { status, week_time_id: isBacklog ? null : planningWeek },
  };
}

/** Any other status gets a lane only while a task has it. */
export const hasLastingLane = (
  status: TaskStatus,
  extras: TaskStatus[],
  seesBacklog: boolean,
): boolean =>
  status === 'BACKLOG' ? seesBacklog : status !== 'CANCELLED' && isStatusInUse(status, extras);

export function goalLane({ id, name, week_time_id }: Goal): Lane {
  const inGoal = { week_goal_id: id, week_time_id };
  return {
    id,
    title: name,
    filter: { week_goal_id: id, statuses: PLANNED_STATUSES },
    changesFor: (task) => (task.status === 'BACKLOG' ? { ...inGoal, status: 'TO_DO' } : inGoal),
    newTask: inGoal,
  };
}

/** When only one column fits, scrolls past the backlog to the week's work. */
export function startOnOpenWork(kanban: HTMLElement | null): void {
  if (matchMedia('(max-width: 720px)').matches)
    kanban?.children[1]?.scrollIntoView({ inline: 'center', block: 'nearest' });
}
