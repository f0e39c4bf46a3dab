import { type Day, mondayOf } from '@contract/dates';
import { changesFigures, isWorkOf, touches } from '@contract/edits';
import { OPEN_PROJECT_STATUSES } from '@contract/projects';
import type { Bug, Goal, Page, Schemas, Task } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveList, type LiveQuery } from '@/lib/live/live-query';
import { getData, getPage } from '@/lib/live/readers';
import { type BugListFilter, bugsQuery } from '../bugs/queries';
import { type TaskListFilter, tasksQuery } from '../tasks/queries';

export const SOONEST_FIRST = { field: 'deadline', direction: 'ASC' } as const;
const FIRST_SIZE = 200;

export const agendaTasksOf = (memberId: string, today: Day): TaskListFilter => ({
  member_ids: [memberId],
  open_in_week: mondayOf(today),
  project_statuses: OPEN_PROJECT_STATUSES,
});

export const agendaBugsOf = (memberId: string): BugListFilter => ({
  member_ids: [memberId],
  filter: 'UNDONE',
  project_statuses: OPEN_PROJECT_STATUSES,
});

export const agendaTasksQuery = (memberId: string, today: Day): LiveList<Task> => ({
  ...tasksQuery(agendaTasksOf(memberId, today), today, SOONEST_FIRST),
  firstSize: FIRST_SIZE,
});

export const agendaBugsQuery = (memberId: string, today: Day): LiveList<Bug> => ({
  ...bugsQuery(agendaBugsOf(memberId), today, SOONEST_FIRST),
  firstSize: FIRST_SIZE,
});

export const memberGoalsQuery = (member_id: string, week_time_id: Day): LiveQuery<Page<Goal>> =>
  derivedList({
    kind: 'goal',
    scope: 'projects',
    kinds: ['goal', 'task', 'project'],
    heeds: (edit) => isWorkOf(edit, [member_id]) && touches(edit, 'week_goal_id', 'member_ids'),
    readPage: getPage('/v2/week-goals', { member_id, week_time_id }),
  });

export const memberProgressQuery = (
  member_id: string,
  week_time_id: Day,
): LiveQuery<Page<Schemas['WorkspaceProject']>> =>
  derivedList({
    scope: 'projects',
    kinds: ['task', 'bug', 'project'],
    heeds: (edit) => isWorkOf(edit, [member_id]) && changesFigures(edit),
    readPage: getPage('/v1/projects/workspace', {
      member_id,
      week_time_id,
      statuses: OPEN_PROJECT_STATUSES,
    }),
  });

export const overviewQuery = (today: Day): LiveQuery<Schemas['Overview']> =>
  derivedQuery({
    key: ['overview', today],
    scope: 'projects',
    kinds: [
      'task',
      'bug',
      'blocker',
      'deliverable',
      'week',
      'plan',
      'points',
      'project',
      'calendar',
      'employment',
      'holiday',
      'member',
      'settings',
    ],
    heeds: (edit) => touches(edit, 'status', 'week_time_id'),
    read: getData('/v1/overview'),
  });
