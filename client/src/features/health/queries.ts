import type { Page, Schemas } from '@/lib/api/types';
import { derivedQuery } from '@/lib/live/live-query';
import { getBody, getData } from '@/lib/live/readers';

export type SystemHealth = Schemas['SystemHealth'];
export type ParkedDelivery = Schemas['ParkedDelivery'];

const PARKED_SHOWN = 50;

export const healthQuery = derivedQuery<SystemHealth>({
  scope: 'own',
  kinds: ['delivery'],
  read: getData('/v1/system-health'),
});

export const parkedQuery = derivedQuery<Page<ParkedDelivery>>({
  scope: 'own',
  kinds: ['delivery'],
  read: getBody('/v1/parked-deliveries', { limit: PARKED_SHOWN }),
});
