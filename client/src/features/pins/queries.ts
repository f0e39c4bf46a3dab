import type { Schemas } from '@/lib/api/types';
import { derivedQuery } from '@/lib/live/live-query';
import { getData } from '@/lib/live/readers';

export type Pin = Schemas['Pin'];

export const pinsQuery = derivedQuery<Pin[]>({
  scope: 'own',
  kinds: ['pin', 'view'],
  read: getData('/v1/pins'),
});
