import { bodyOf, dataOf } from '@/lib/api/client';
import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery } from '@/lib/live/live-query';

export type SystemHealth = Schemas['SystemHealth'];
export type ParkedDelivery = Schemas['ParkedDelivery'];

const PARKED_SHOWN = 50;

export const healthQuery = derivedQuery<SystemHealth>({
  key: ['system-health'],
  scope: 'own',
  kinds: ['delivery'],
  read: (api, { signal }) => dataOf(api.GET('/v1/system-health', { signal })),
});

export const parkedQuery = derivedQuery<Page<ParkedDelivery>>({
  key: ['parked-deliveries'],
  scope: 'own',
  kinds: ['delivery'],
  read: (api, { signal }) =>
    bodyOf(
      api.GET('/v1/parked-deliveries', { params: { query: { limit: PARKED_SHOWN } }, signal }),
    ),
});
