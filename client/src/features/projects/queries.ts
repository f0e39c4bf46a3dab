import type { Day } from '@contract/dates';
import type { ChangeKind } from '@contract/realtime';
import { bodyOf, byId, dataOf } from '@/lib/api/client';
import type { operations } from '@/lib/api/schema.generated';
import type { Page, Project, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, recordQuery } from '@/lib/live/live-query';

export const PROJECTS_PAGE_SIZE = 10;

export type ProjectFilter = NonNullable<operations['Projects_list']['parameters']['query']>;

const SHOWN_IN_PROJECTS: ChangeKind[] = ['project', 'member', 'settings'];

export const projectsQuery = (filter: ProjectFilter): LiveQuery<Page<Project>> =>
  derivedQuery({
    key: ['projects', filter],
    scope: 'projects',
    kinds: SHOWN_IN_PROJECTS,
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/projects', {
          params: { query: { ...filter, limit: PROJECTS_PAGE_SIZE } },
          signal,
        }),
      ),
  });

/** Without a member: the projects in which I may work. */
export const workedProjectsQuery = (member_id?: string): LiveQuery<Page<Project>> =>
  derivedList({
    key: ['worked-projects', member_id],
    kind: 'project',
    scope: 'projects',
    kinds: SHOWN_IN_PROJECTS,
    firstSize: Infinity,
    readPage: (api, window, signal) =>
      bodyOf(
        api.GET('/v1/projects/work-on-projects', {
          params: { query: { member_id, ...window } },
          signal,
        }),
      ),
  });

export const projectQuery = (id: string): LiveQuery<Project | null> => ({
  ...recordQuery({
    kind: 'project',
    alsoShows: ['member'],
    id,
    scope: { projectId: id },
    read: (api, { signal }) => dataOf(api.GET('/v1/projects/{id}', { ...byId(id), signal })),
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
    kinds: ['task', 'bug', 'blocker', 'plan', 'project', 'settings'],
    read: (api, { signal }) =>
      bodyOf(api.GET('/v1/projects/health', { params: { query: { project_ids } }, signal })),
  });

export const projectOptionsQuery = derivedList<Schemas['ProjectOption']>({
  key: ['project-options'],
  scope: 'projects',
  kinds: ['project'],
  firstSize: Infinity,
  readPage: (api, query, signal) =>
    bodyOf(api.GET('/v1/projects/options', { params: { query }, signal })),
});

export const projectRolesQuery = derivedQuery<Page<Schemas['Named']>>({
  key: ['project-roles'],
  scope: 'own',
  kinds: ['settings'],
  read: (api, { signal }) => bodyOf(api.GET('/v1/project-roles', { signal })),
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
    read: (api, { signal }) =>
      dataOf(api.GET('/v1/week-goal-tasks/tasks-summarize/{id}', { ...byId(projectId), signal })),
  });
