import { isBugOverdue } from '@contract/bugs';
import { type Day, weekOf } from '@contract/dates';
import { isOverdue } from '@contract/tasks';
import type { Bug, Task } from '@/lib/api/types';

export const AGENDA_PARTS = ['Overdue', 'Today', 'This week', 'Later'] as const;
export type AgendaPart = (typeof AGENDA_PARTS)[number];

export function partOfTask(
  task: Pick<Task, 'status' | 'deadline' | 'week_time_id'>,
  today: Day,
): AgendaPart {
  const { id: monday, end_date: sunday } = weekOf(today);
  if (isOverdue(task, today)) return 'Overdue';
  if (task.deadline === today) return 'Today';
  // Includes unfinished work from earlier weeks.
  const isPlanned =
    task.status !== 'BACKLOG' && task.week_time_id !== null && task.week_time_id <= monday;
  return isPlanned || (task.deadline !== null && task.deadline <= sunday) ? 'This week' : 'Later';
}

export function partOfBug(bug: Pick<Bug, 'status' | 'deadline'>, today: Day): AgendaPart {
  if (isBugOverdue(bug, today)) return 'Overdue';
  if (bug.deadline === today) return 'Today';
  return bug.deadline > today && bug.deadline <= weekOf(today).end_date ? 'This week' : 'Later';
}
