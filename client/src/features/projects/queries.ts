import type { Day } from '@contract/dates';
import { changesFigures, touches } from '@contract/edits';
import type { ChangeKind } from '@contract/realtime';
import type { QueryOf } from '@/lib/api/requests';
import type { Page, Project, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, recordQuery } from '@/lib/live/live-query';
import { getBody, getData, getPage } from '@/lib/live/readers';

export const PROJECTS_PAGE_SIZE = 10;

export type ProjectFilter = QueryOf<'/v1/projects'>;

const SHOWN_IN_PROJECTS: ChangeKind[] = ['project', 'member', 'settings'];

export const projectsQuery = (filter: ProjectFilter): LiveQuery<Page<Project>> =>
  derivedQuery({
    scope: 'projects',
    kinds: SHOWN_IN_PROJECTS,
    read: getBody('/v1/projects', { ...filter, limit: PROJECTS_PAGE_SIZE }),
  });

/** Without a member: the projects in which I may work. */
export const workedProjectsQuery = (member_id?: string): LiveQuery<Page<Project>> =>
  derivedList({
    kind: 'project',
    scope: 'projects',
    kinds: SHOWN_IN_PROJECTS,
    firstSize: Infinity,
    readPage: getPage('/v1/projects/work-on-projects', { member_id }),
  });

export const projectQuery = (id: string): LiveQuery<Project | null> => ({
  ...recordQuery({
    kind: 'project',
    alsoShows: ['member'],
    id,
    scope: { projectId: id },
    read: getData('/v1/projects/{id}', id),
  }),
  // Someone who stops leading it must not ask for its credits again.
  decidesRights: true,
});

export const healthQuery = (
  project_ids: string[],
  today: Day,
): LiveQuery<Page<Schemas['ProjectHealth']>> =>
  derivedQuery({
    key: ['project-health', project_ids, today],
    scope: 'projects',
    kinds: ['task', 'bug', 'blocker', 'plan', 'project', 'settings', 'timesheet', 'time-entry'],
    heeds: (edit) =>
      project_ids.includes(edit.project_id) &&
      touches(edit, 'status', 'week_time_id', 'carried_from', 'deadline'),
    read: getBody('/v1/projects/health', { project_ids }),
  });

export const projectOptionsQuery = derivedList<Schemas['ProjectOption']>({
  scope: 'projects',
  kinds: ['project'],
  firstSize: Infinity,
  readPage: getPage('/v1/projects/options'),
});

export const projectRolesQuery = derivedQuery<Page<Schemas['Named']>>({
  scope: 'own',
  kinds: ['settings'],
  read: getBody('/v1/project-roles'),
});

export const taskSummaryQuery = (
  projectId: string,
  today: string,
): LiveQuery<Schemas['TasksSummary']> =>
  derivedQuery({
    // What is overdue changes at midnight, with no push.
    key: ['task-summary', projectId, today],
    scope: { projectId },
    kinds: ['task'],
    heeds: changesFigures,
    read: getData('/v1/week-goal-tasks/tasks-summarize/{id}', projectId),
  });
