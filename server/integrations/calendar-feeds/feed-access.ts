import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { FEED_MESSAGES, type FeedKind, MAY_HAVE_FEED } from '../../contract/calendar-feeds';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { LastUse } from '../../people/auth/last-use';
import { CalendarFeedEntity } from '../../people/credentials/calendar-feed.entity';
import { IS_SHUT_OUT } from '../../people/members/member-sql';
import {
  VIEWER_COLUMNS,
  type ViewerRow,
  withPermissions,
} from '../../people/members/member.presenter';
import { type RateLimit, RateLimits } from '../../platform/access/rate-limits';
import { hashToken } from '../../platform/access/tokens';
import { query, sql } from '../../platform/database/sql';
import { notFound, underMaintenance } from '../../platform/errors/api-error';

const FETCHES_PER_MINUTE = 30;

interface Subscriber extends Viewer {
  feedId: string;
  kind: FeedKind;
  lastUsedAt: Date | null;
  isShutOut: boolean;
}

/** Authenticates and rate-limits a fetch by the token in the feed's address. */
@Injectable()
export class FeedAccess {
  private readonly fetches: RateLimit;

  constructor(
    private readonly dataSource: DataSource,
    private readonly lastUse: LastUse,
    limits: RateLimits,
  ) {
    const points = FETCHES_PER_MINUTE;
    const message = FEED_MESSAGES.tooManyFetches({ max: points });
    this.fetches = limits.define({ name: 'feed', points, seconds: 60, message });
  }

  /** Gives its member as they are now, so that a lost role counts at the next fetch. */
  async open(token: string): Promise<{ viewer: Viewer; kind: FeedKind }> {
    const [row] = await query<ViewerRow<Subscriber>>(
      this.dataSource.manager,
      sql`SELECT ${VIEWER_COLUMNS}, f.id AS "feedId", f.kind, f.last_used_at AS "lastUsedAt",
            ${IS_SHUT_OUT} AS "isShutOut"
          FROM calendar_feeds f JOIN members m ON m.id = f.member_id
          WHERE f.token_hash = ${hashToken(token)} AND m.status = 'Active'`.prepared(),
    );
    if (!row || !MAY_HAVE_FEED[row.kind](withPermissions(row)))
      throw notFound(msg('Calendar feed'));

    const { feedId, kind, lastUsedAt, isShutOut, ...viewer } = withPermissions(row);
    await this.fetches.count(feedId);
    if (isShutOut) throw underMaintenance();
    const entity = CalendarFeedEntity;
    await this.lastUse.note({ entity, id: feedId, memberId: viewer.id, lastUsedAt });
    return { viewer, kind };
  }
}
