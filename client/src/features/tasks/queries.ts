import type { Day } from '@contract/dates';
import type { Sort } from '@contract/sorting';
import { compareTasks, matchesTaskFilter, type TaskFilter, type TaskSort } from '@contract/tasks';
import { bodyOf, byId, dataOf } from '@/lib/api/client';
import type { HistoryLine, Page, Task } from '@/lib/api/types';
import {
  derivedQuery,
  listQuery,
  type LiveList,
  type LiveQuery,
  readFirst,
  recordQuery,
} from '@/lib/live/live-query';

export const BOARD_ORDER: Sort<TaskSort> = { field: 'position', direction: 'ASC' };

export type ProjectTaskFilter = TaskFilter & { project_id: string };

export function tasksQuery(
  filter: ProjectTaskFilter,
  today: Day,
  sort = BOARD_ORDER,
): LiveList<Task> {
  const sorted = { ...filter, sort_by: sort.field, sort_name: sort.direction };
  return listQuery<Task>({
    // What is overdue changes at midnight, with no push.
    key: ['tasks', sorted, filter.filter === 'OVERDUE' && today],
    kind: 'task',
    scope: { projectId: filter.project_id },
    readPage: (api, window, signal) =>
      bodyOf(
        api.GET('/v1/week-goal-tasks/tasks-tab', {
          params: { query: { ...sorted, ...window } },
          signal,
        }),
      ),
    rules: {
      matches: (task) => matchesTaskFilter(task, filter, today),
      compare: compareTasks(sort),
      isApproximate: !!filter.name,
    },
  });
}

export const taskQuery = (projectId: string, id: string): LiveQuery<Task | null> =>
  recordQuery({
    kind: 'task',
    id,
    scope: { projectId },
    read: (api, { signal }) => dataOf(api.GET('/v1/week-goal-tasks/{id}', { ...byId(id), signal })),
  });

export function historyQuery(projectId: string, id: string): LiveQuery<Page<HistoryLine>> {
  const gone = { data: [], total: 0 };
  const lines = derivedQuery<Page<HistoryLine>>({
    key: ['history', id],
    scope: { projectId },
    kinds: ['activity'],
    id,
    read: (api, context) =>
      readFirst(
        (_, query, signal) =>
          bodyOf(
            api.GET('/v1/week-goal-tasks/{id}/history', {
              params: { path: { id }, query },
              signal,
            }),
          ),
        api,
        context,
      ),
  });
  return {
    ...lines,
    gone,
    react: (page, change) =>
      change.op === 'delete' && change.id === id ? { data: gone } : lines.react(page, change),
  };
}
