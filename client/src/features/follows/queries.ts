import type { Schemas } from '@/lib/api/types';
import { type LiveQuery, derivedQuery } from '@/lib/live/live-query';
import { getDataOrNull } from '@/lib/live/readers';

export const followQuery = (id: string): LiveQuery<Schemas['Follow'] | null> =>
  derivedQuery({
    scope: 'own',
    kinds: ['follow'],
    id,
    read: getDataOrNull('/v1/follows/{id}', id),
  });
