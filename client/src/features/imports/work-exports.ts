import type { BugSort } from '@contract/bugs';
import type { Sort } from '@contract/sorting';
import type { TaskSort } from '@contract/tasks';
import type { QueryOf } from '@/lib/api/requests';
import { exportOf, type ExportRequest } from '@/lib/files/use-export';

const TASKS = '/v1/week-goal-tasks/export';
const BUGS = '/v1/bugs/export';

const sorted = (sort?: Sort<string>): { sort_by?: string; sort_name?: string } => ({
  sort_by: sort?.field,
  sort_name: sort?.direction,
});

export const taskExport = (filter: QueryOf<typeof TASKS>, sort?: Sort<TaskSort>): ExportRequest =>
  exportOf(TASKS, { query: { ...filter, ...sorted(sort) } });

export const bugExport = (filter: QueryOf<typeof BUGS>, sort?: Sort<BugSort>): ExportRequest =>
  exportOf(BUGS, { query: { ...filter, ...sorted(sort) } });
