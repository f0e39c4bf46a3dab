import type { QueryOf } from '@/lib/api/requests';
import type { Page, Schemas } from '@/lib/api/types';
import {
  derivedList,
  derivedQuery,
  endingWith,
  type LiveQuery,
  recordQuery,
  scopeOf,
} from '@/lib/live/live-query';
import { getBody, getData, getPage } from '@/lib/live/readers';

export type Process = Schemas['Process'];
export type ProcessRun = Schemas['ProcessRun'];
export type ProcessFilter = QueryOf<'/v1/working-processes'>;

export const PROCESSES_PAGE_SIZE = 20;

export const processesQuery = (filter: ProcessFilter): LiveQuery<Page<Process>> =>
  derivedQuery({
    scope: scopeOf(filter.project_id),
    kinds: ['process', 'project'],
    read: getBody('/v1/working-processes', { ...filter, limit: PROCESSES_PAGE_SIZE }),
  });

export const processQuery = (id: string): LiveQuery<Process | null> =>
  recordQuery({
    kind: 'process',
    alsoShows: ['project'],
    id,
    scope: 'projects',
    read: getData('/v1/working-processes/{id}', id),
  });

export const runsQuery = (id: string): LiveQuery<Page<ProcessRun>> =>
  endingWith(
    id,
    derivedList({
      scope: 'projects',
      kinds: ['process', 'project', 'task', 'goal'],
      firstSize: 10,
      readPage: getPage('/v1/working-processes/{id}/runs', id),
    }),
  );
