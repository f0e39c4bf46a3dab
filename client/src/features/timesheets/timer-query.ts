import type { Schemas } from '@/lib/api/types';
import { derivedQuery } from '@/lib/live/live-query';
import { getData } from '@/lib/live/readers';

/** None, or one. Apart from the other queries, since every page loads it. */
export const timersQuery = derivedQuery<Schemas['Timer'][]>({
  scope: 'projects',
  kinds: ['timer'],
  read: getData('/v1/timers'),
});
