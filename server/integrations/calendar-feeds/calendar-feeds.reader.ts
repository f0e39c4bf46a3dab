import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Viewer } from '../../contract/people';
import { query, sql } from '../../platform/database/sql';
import { FEED_COLUMNS, type FeedRow, presentFeed } from './calendar-feed.presenter';
import type { CalendarFeed } from './calendar-feeds.dto';

@Injectable()
export class CalendarFeedsReader {
  constructor(private readonly dataSource: DataSource) {}

  async list(owner: Viewer): Promise<CalendarFeed[]> {
    const rows = await query<FeedRow>(
      this.dataSource.manager,
      sql`SELECT ${FEED_COLUMNS} FROM calendar_feeds WHERE member_id = ${owner.id} ORDER BY kind`,
    );
    return rows.map(presentFeed);
  }
}
