import { sql } from '../../platform/database/sql';
import type { CalendarFeed } from './calendar-feeds.dto';

export const FEED_COLUMNS = sql`id, kind, created_at, last_used_at`;

export interface FeedRow extends Pick<CalendarFeed, 'id' | 'kind'> {
  created_at: Date;
  last_used_at: Date | null;
}

export const presentFeed = (row: FeedRow): CalendarFeed => ({
  ...row,
  created_at: row.created_at.toISOString(),
  last_used_at: row.last_used_at?.toISOString() ?? null,
});
