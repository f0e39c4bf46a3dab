import { touches } from '@contract/edits';
import type { Schemas } from '@/lib/api/types';
import { type LiveQuery, derivedQuery } from '@/lib/live/live-query';
import { getData, getDataOrNull } from '@/lib/live/readers';

export type Relation = Schemas['Relation'];

export const blockedQuery = (project_id: string): LiveQuery<Schemas['BlockedWork']> => ({
  ...derivedQuery({
    scope: { projectId: project_id },
    kinds: ['relation', 'blocker'],
    read: getData('/v1/relations/blocked', { project_id }),
  }),
  gone: { records: [], goal_ids: [] },
});

/** The other records may be in any project. */
export const relationsQuery = (record_id: string): LiveQuery<Relation[] | null> =>
  derivedQuery({
    scope: 'projects',
    kinds: ['relation', 'task', 'bug'],
    heeds: (edit, relations, id) =>
      touches(edit, 'name', 'title', 'status') &&
      !!relations?.some(({ from_id, to_id }) => id === from_id || id === to_id),
    read: getDataOrNull('/v1/relations', { record_id }),
  });
