import type { Day } from '@contract/dates';
import { RUNNING_PROJECT_STATUSES } from '@contract/recurrence';
import type { TaskStatus } from '@contract/tasks';
import { bodyOf } from '@/lib/api/client';
import type { Page, Task } from '@/lib/api/types';
import { derivedList, type LiveQuery } from '@/lib/live/live-query';

export const designTasksQuery = (status: TaskStatus, week: Day): LiveQuery<Page<Task>> =>
  derivedList({
    key: ['design-tasks', status, week],
    kind: 'task',
    scope: 'projects',
    kinds: ['task', 'goal', 'project', 'member'],
    readPage: (api, window, signal) => {
      const filter = {
        is_design: true,
        status,
        open_in_week: week,
        project_statuses: RUNNING_PROJECT_STATUSES,
      };
      const query = { ...filter, sort_by: 'deadline', ...window };
      return bodyOf(api.GET('/v1/week-goal-tasks', { params: { query }, signal }));
    },
  });
