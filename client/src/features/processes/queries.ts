import { bodyOf, byId, dataOf } from '@/lib/api/client';
import type { operations } from '@/lib/api/schema.generated';
import type { Page, Schemas } from '@/lib/api/types';
import {
  derivedList,
  derivedQuery,
  endingWith,
  type LiveQuery,
  recordQuery,
  scopeOf,
} from '@/lib/live/live-query';

export type Process = Schemas['Process'];
export type ProcessRun = Schemas['ProcessRun'];
export type ProcessFilter = NonNullable<operations['Processes_list']['parameters']['query']>;

export const PROCESSES_PAGE_SIZE = 20;

export const processesQuery = (filter: ProcessFilter): LiveQuery<Page<Process>> =>
  derivedQuery({
    key: ['processes', filter],
    scope: scopeOf(filter.project_id),
    kinds: ['process', 'project'],
    read: (api, { signal }) =>
      bodyOf(
        api.GET('/v1/working-processes', {
          params: { query: { ...filter, limit: PROCESSES_PAGE_SIZE } },
          signal,
        }),
      ),
  });

export const processQuery = (id: string): LiveQuery<Process | null> =>
  recordQuery({
    kind: 'process',
    alsoShows: ['project'],
    id,
    scope: 'projects',
    read: (api, { signal }) =>
      dataOf(api.GET('/v1/working-processes/{id}', { ...byId(id), signal })),
  });

export const runsQuery = (id: string): LiveQuery<Page<ProcessRun>> =>
  endingWith(
    id,
    derivedList({
      key: ['process-runs', id],
      scope: 'projects',
      kinds: ['process', 'project', 'task', 'goal'],
      firstSize: 10,
      readPage: (api, query, signal) =>
        bodyOf(
          api.GET('/v1/working-processes/{id}/runs', { params: { path: { id }, query }, signal }),
        ),
    }),
  );
