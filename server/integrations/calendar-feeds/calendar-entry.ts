import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import type { Words } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import type { TimeSpan } from '../../contract/time-requests';
import { type Sql, sql } from '../../platform/database/sql';

export interface CalendarEntry {
  /** The record's, so that a calendar moves the entry when its date changes. */
  id: string;
  title: Words;
  day: Day;
  /** In the studio's time zone. Without it, the entry lasts all day. */
  hours?: TimeSpan | null;
  isTentative?: boolean;
  /** The first line of its description. */
  context?: string | null;
  /** Its page in Weekline. */
  path: string;
}

export type EntrySource = (
  manager: EntityManager,
  viewer: Viewer,
  today: Day,
) => Promise<CalendarEntry[]>;

/** Ends a statement, so that a feed over its limit loses what is furthest off. */
export const nearestTo = (today: Day, day: Sql, id: Sql): Sql =>
  sql`ORDER BY abs(${day} - ${today}::date), ${id} LIMIT ${LIMITS.feedEntries}`;
