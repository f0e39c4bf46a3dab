import { DRAWER_KINDS } from '@contract/record-kinds';
import type { Schemas } from '@/lib/api/types';
import { derivedQuery, type LiveQuery, scopeOf } from '@/lib/live/live-query';
import { getDataOrNull } from '@/lib/live/readers';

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
    read: getDataOrNull('/v1/records/{id}', id),
  });
  return { ...place, gone: null };
};
