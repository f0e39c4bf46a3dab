import { bytesOf } from '../../platform/database/long-page';
import { sql } from '../../platform/database/sql';
import type { EventSubject } from '../../platform/unit-of-work/domain-event';

export const KINDS_WITH_HISTORY: EventSubject['kind'][] = [
  'task',
  'bug',
  'goal',
  'blocker',
  'release',
  'release-item',
];

/** Its line holds a value that no lead has shared yet. */
export const ACTION_KEPT_FROM_CLIENTS = 'deliverable.submitted';

/** Clients read these as they are now, so that the team can take back what it should not have written. */
export const TEXTS_KEPT_FROM_CLIENTS = ['description', 'expected_result'];

/** The size of a row of `activity_logs`, which may hold two descriptions. */
export const LOGGED_BYTES = sql`${bytesOf(sql`old_data::text`)} + ${bytesOf(sql`data::text`)}`;
