import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { FEED_LABELS, type FeedKind } from '../../contract/calendar-feeds';
import { dayIn } from '../../contract/dates';
import { textOf } from '../../contract/message-text';
import type { Viewer } from '../../contract/people';
import type { CalendarFeedEntity } from '../../people/credentials/calendar-feed.entity';
import { loadSettings } from '../../people/settings/studio-settings';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import { joinSql, query, sql } from '../../platform/database/sql';
import { identifier } from '../../platform/database/tables';
import { inLocale } from '../../platform/locale/in-locale';
import { loadLocale } from '../../platform/locale/member-locales';
import { absencesFor } from './absences';
import type { EntrySource } from './calendar-entry';
import type { CalendarFeed } from './calendar-feeds.dto';
import { deadlinesOf } from './deadlines';
import { FeedAccess } from './feed-access';
import { icalendarOf } from './icalendar';

export const FEED_COLUMNS = ['id', 'kind', 'created_at', 'last_used_at'] as const;
type FeedRow = Pick<CalendarFeedEntity, (typeof FEED_COLUMNS)[number]>;

const SOURCES: Record<FeedKind, EntrySource> = { DEADLINES: deadlinesOf, ABSENCES: absencesFor };

export const presentFeed = (row: FeedRow): CalendarFeed => ({
  ...row,
  created_at: row.created_at.toISOString(),
  last_used_at: row.last_used_at?.toISOString() ?? null,
});

@Injectable()
export class CalendarFeedsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly access: FeedAccess,
  ) {}

  async list(owner: Viewer): Promise<CalendarFeed[]> {
    const rows = await query<FeedRow>(
      this.dataSource.manager,
      sql`SELECT ${joinSql(FEED_COLUMNS.map(identifier))} FROM calendar_feeds WHERE member_id = ${owner.id} ORDER BY kind`,
    );
    return rows.map(presentFeed);
  }

  async calendar(token: string): Promise<string> {
    const { manager } = this.dataSource;
    const { viewer, kind } = await this.access.open(token);
    const { time_zone } = await loadSettings(manager);
    const now = this.clock.now();
    const entries = await SOURCES[kind](manager, viewer, dayIn(time_zone, now));
    return inLocale(await loadLocale(manager, viewer.id), () =>
      icalendarOf(entries, {
        name: `${textOf(FEED_LABELS[kind])} (Weekline)`,
        timeZone: time_zone,
        publicUrl: this.config.publicUrl,
        now,
      }),
    );
  }
}
