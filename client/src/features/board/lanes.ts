import {
  TASK_STATUS_LABELS,
  type TaskFilter,
  TASK_STATUSES,
  type TaskStatus,
} from '@contract/tasks';
import { atom } from 'jotai';
import type { Goal, Task } from '@/lib/api/types';
import type { NewTask, TaskChanges } from '../tasks/task-actions';
import type { BoardView } from './board-view';

/** A column of the kanban, or a section of the list: some tasks, and how a task comes to join them. */
export interface Lane {
  id: string;
  title: string;
  filter: TaskFilter;
  changesFor(task: Task): TaskChanges;
  newTask: Omit<NewTask, 'name'>;
}

/** What each lane on screen shows, by its id. Lanes keep it up to date. */
export const shownLanesAtom = atom(new Map<string, { lane: Lane; tasks: Task[] }>());

const PLANNED_STATUSES = TASK_STATUSES.filter((status) => status !== 'BACKLOG');

export function statusLane(status: TaskStatus, { week, planningWeek }: BoardView): Lane {
  // The backlog is the project's, not a week's.
  const isBacklog = status === 'BACKLOG';
  return {
    id: status,
    title: TASK_STATUS_LABELS[status],
    filter: { statuses: [status], week_time_id: isBacklog ? undefined : week },
    changesFor: () => ({ status }),
    newTask: { status, week_time_id: isBacklog ? null : planningWeek },
  };
}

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

/** Where only one column fits, starts a kanban on the week's work instead of the backlog. */
export function startOnOpenWork(kanban: HTMLElement | null): void {
  if (matchMedia('(max-width: 720px)').matches)
    kanban?.children[1]?.scrollIntoView({ inline: 'center', block: 'nearest' });
}
