import type { Schemas } from '@/lib/api/types';
import { getDataOrNull } from '@/lib/live/readers';
import { type LiveQuery, derivedQuery } from '@/lib/live/live-query';

export const followQuery = (id: string): LiveQuery<Schemas['Follow'] | null> =>
  derivedQuery({
    scope: 'own',
    kinds: ['follow'],
    id,
    read: getDataOrNull('/v1/follows/{id}', id),
  });
