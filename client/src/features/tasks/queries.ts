import type { Day } from '@contract/dates';
import { isWorkOf } from '@contract/edits';
import type { ProjectStatus } from '@contract/projects';
import type { Sort } from '@contract/sorting';
import {
  cardOf,
  compareTasks,
  matchesTaskFilter,
  type TaskFilter,
  type TaskSort,
} from '@contract/tasks';
import type { Task } from '@/lib/api/types';
import { listQuery, type LiveList, projectRecordQuery, scopeOf } from '@/lib/live/live-query';
import { getData, getPage } from '@/lib/live/readers';
import type { ServerFilter } from '@contract/work-items';
import { hasServerFilter, withServerFilter } from '../work-filters/server-filtered';

const BOARD_ORDER: Sort<TaskSort> = { field: 'position', direction: 'ASC' };

export type ProjectTaskFilter = TaskFilter & ServerFilter & { project_id: string };

export type TaskListFilter = TaskFilter & ServerFilter & { project_statuses?: ProjectStatus[] };

export function tasksQuery(filter: TaskListFilter, today: Day, sort = BOARD_ORDER): LiveList<Task> {
  const sorted = { ...filter, sort_by: sort.field, sort_name: sort.direction };
  const list = listQuery<Task>({
    // What is overdue changes at midnight, with no push.
    key: ['tasks', sorted, (filter.filter === 'OVERDUE' || hasServerFilter(filter)) && today],
    kind: 'task',
    scope: scopeOf(filter.project_id),
    alsoShows: filter.project_statuses && ['project'],
    readPage: getPage('/v1/week-goal-tasks/cards', sorted),
    heeds: (edit) => isWorkOf(edit, filter.member_ids),
    rules: {
      matches: (task) => matchesTaskFilter(task, filter, today),
      compare: compareTasks(sort),
      abridge: cardOf,
      isApproximate: !!filter.name,
    },
  });
  return withServerFilter(list, filter);
}

export const taskQuery = projectRecordQuery<Task>('task', (id) =>
  getData('/v1/week-goal-tasks/{id}', id),
);
