import { bodyOf, byId, dataOf } from '@/lib/api/client';
import type { operations } from '@/lib/api/schema.generated';
import type { Page, Project, Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery, recordQuery } from '@/lib/live/live-query';

export const PROJECTS_PAGE_SIZE = 10;

export type ProjectFilter = NonNullable<operations['Projects_list']['parameters']['query']>;

export const projectsQuery = (filter: ProjectFilter): LiveQuery<Page<Project>> =>
  derivedQuery({
    key: ['projects', filter],
    scope: 'projects',
    kinds: ['project', 'member', 'settings'],
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/projects', {
          params: { query: { ...filter, limit: PROJECTS_PAGE_SIZE } },
          signal,
        }),
      ),
  });

export const projectQuery = (id: string): LiveQuery<Project | null> =>
  recordQuery({
    kind: 'project',
    alsoShows: ['member'],
    id,
    scope: { projectId: id },
    read: (api, { signal }) => dataOf(api.GET('/v1/projects/{id}', { ...byId(id), signal })),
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
