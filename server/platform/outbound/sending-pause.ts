import type { EntityManager } from 'typeorm';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { queryValue, sql } from '../database/sql';
import type { Push } from '../unit-of-work/domain-event';

/** True from a restore until an admin resumes sending. `Channel` checks it when it claims, and again when it sends. */
export const SENDING_IS_PAUSED = sql`EXISTS (SELECT FROM studio WHERE sending_paused_at IS NOT NULL)`;

/** Tells admins' screens that a pause or an outage has changed, or what waits behind it. */
export const OUTBOUND_CHANGED: Push = { streams: [STREAMS.admin], change: refreshOf('outbound') };

export const isSendingPaused = (manager: EntityManager): Promise<boolean> =>
  queryValue(manager, sql`SELECT ${SENDING_IS_PAUSED}`.prepared());
