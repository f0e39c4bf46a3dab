import { Injectable } from '@nestjs/common';
import { FEED_PATH, type FeedKind, MAY_HAVE_FEED } from '../../contract/calendar-feeds';
import { PersonalSecrets } from '../../people/auth/personal-secrets';
import type { RequestContext } from '../../platform/access/request-context';
import { newToken } from '../../platform/access/tokens';
import { Config } from '../../platform/config/config';
import { query, sql } from '../../platform/database/sql';
import { conflict, forbidden, notFound } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { feedCreated, feedRenewed, feedRevoked } from './calendar-feed.events';
import { FEED_COLUMNS, type FeedRow, presentFeed } from './calendar-feed.presenter';
import type { CalendarFeed, NewCalendarFeed } from './calendar-feeds.dto';

/** A member has at most one feed of each kind. Only a hash of its address is stored. */
@Injectable()
export class CalendarFeedsService {
  constructor(
    private readonly config: Config,
    private readonly secrets: PersonalSecrets,
  ) {}

  create(context: RequestContext, kind: FeedKind): Promise<NewCalendarFeed> {
    return this.withNewAddress(context, (work, hash) => this.add(work, hash, kind));
  }

  async add(work: Work, hash: Buffer, kind: FeedKind): Promise<CalendarFeed> {
    const { manager, actor, now } = work;
    if (!MAY_HAVE_FEED[kind](actor)) throw forbidden();
    const [row] = await query<FeedRow>(
      manager,
      sql`INSERT INTO calendar_feeds (member_id, kind, token_hash, created_at)
          VALUES (${actor.id}, ${kind}, ${hash}, ${now})
          ON CONFLICT (member_id, kind) DO NOTHING RETURNING ${FEED_COLUMNS}`,
    );
    if (!row) throw conflict('You already have this feed. Renew it for a new address.', 'kind');
    work.emit(feedCreated(actor, kind));
    return presentFeed(row);
  }

  renew(context: RequestContext, id: string): Promise<NewCalendarFeed> {
    return this.withNewAddress(context, async (work, hash) => {
      const [row] = await query<FeedRow>(
        work.manager,
        sql`UPDATE calendar_feeds SET token_hash = ${hash}, created_at = ${work.now}, last_used_at = NULL
            WHERE id = ${id} AND member_id = ${work.actor.id} RETURNING ${FEED_COLUMNS}`,
      );
      if (!row) throw notFound('Calendar feed');
      work.emit(feedRenewed(work.actor, row.kind));
      return presentFeed(row);
    });
  }

  async revoke(work: Work, id: string): Promise<void> {
    const [row] = await query<Pick<FeedRow, 'kind'>>(
      work.manager,
      sql`DELETE FROM calendar_feeds WHERE id = ${id} AND member_id = ${work.actor.id} RETURNING kind`,
    );
    if (!row) throw notFound('Calendar feed');
    work.emit(feedRevoked(work.actor, row.kind));
  }

  /** The secret is in the query, which neither the request log nor the metrics look at. */
  private async withNewAddress(
    context: RequestContext,
    write: (work: Work, hash: Buffer) => Promise<CalendarFeed>,
  ): Promise<NewCalendarFeed> {
    const token = newToken();
    const feed = await this.secrets.store(context, token, write);
    return { ...feed, url: `${this.config.publicUrl}${FEED_PATH}?token=${token}` };
  }
}
