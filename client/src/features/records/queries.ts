import { DRAWER_KINDS } from '@contract/pages';
import { byId, dataOf } from '@/lib/api/client';
import type { Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery, nullIfAbsent, scopeOf } from '@/lib/live/live-query';

/** What an id stands for, and in which project. Null if it is deleted or hidden. */
export const placeQuery = (
  id: string,
  projectId?: string,
): LiveQuery<Schemas['RecordPlace'] | null> => {
  const place = derivedQuery({
    key: ['place', id, projectId],
    scope: scopeOf(projectId),
    kinds: [...DRAWER_KINDS],
    id,
    read: (api, { signal }) =>
      nullIfAbsent(dataOf(api.GET('/v1/records/{id}', { ...byId(id), signal }))),
  });
  return { ...place, gone: null };
};
