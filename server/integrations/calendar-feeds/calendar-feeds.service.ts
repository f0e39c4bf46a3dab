import { Injectable } from '@nestjs/common';
import {
  FEED_MESSAGES,
  FEED_PATH,
  type FeedKind,
  MAY_HAVE_FEED,
} from '../../contract/calendar-feeds';
import { msg } from '../../contract/messages';
import { PersonalSecrets } from '../../people/auth/personal-secrets';
import { CalendarFeedEntity } from '../../people/credentials/calendar-feed.entity';
import type { RequestContext } from '../../platform/access/request-context';
import { newToken } from '../../platform/access/tokens';
import { Config } from '../../platform/config/config';
import { deleteFrom, insertOne, update } from '../../platform/database/writes';
import { conflict, forbidden, notFound } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { feedEvent } from './calendar-feed.events';
import type { CalendarFeed, NewCalendarFeed } from './calendar-feeds.dto';
import { FEED_COLUMNS, presentFeed } from './calendar-feeds.reader';

/** A member has at most one feed of each kind. Only a hash of its address is stored. */
@Injectable()
export class CalendarFeedsService {
  constructor(
    private readonly config: Config,
    private readonly secrets: PersonalSecrets,
  ) {}

  create(context: RequestContext, kind: FeedKind): Promise<NewCalendarFeed> {
    return this.withNewAddress(context, (tx, hash) => this.add(tx, hash, kind));
  }

  async add(tx: Transaction, hash: Buffer, kind: FeedKind): Promise<CalendarFeed> {
    const { actor, now } = tx;
    if (!MAY_HAVE_FEED[kind](actor)) throw forbidden();
    const feed = { member_id: actor.id, kind, token_hash: hash, created_at: now };
    const [row] = await insertOne(tx, CalendarFeedEntity, feed, {
      onConflict: 'skip',
      returning: FEED_COLUMNS,
    });
    if (!row) throw conflict(FEED_MESSAGES.exists, 'kind');
    tx.emit(feedEvent('created', actor, kind));
    return presentFeed(row);
  }

  renew(context: RequestContext, id: string): Promise<NewCalendarFeed> {
    return this.withNewAddress(context, async (tx, hash) => {
      const own = { id, member_id: tx.actor.id };
      const renewal = { token_hash: hash, created_at: tx.now, last_used_at: null };
      const [row] = await update(tx, CalendarFeedEntity, own, renewal, {
        returning: FEED_COLUMNS,
      });
      if (!row) throw notFound(msg('Calendar feed'));
      tx.emit(feedEvent('renewed', tx.actor, row.kind));
      return presentFeed(row);
    });
  }

  async revoke(tx: Transaction, id: string): Promise<void> {
    const own = { id, member_id: tx.actor.id };
    const [row] = await deleteFrom(tx, CalendarFeedEntity, own, { returning: ['kind'] });
    if (!row) throw notFound(msg('Calendar feed'));
    tx.emit(feedEvent('revoked', tx.actor, row.kind));
  }

  /** The secret is in the query, which neither the request log nor the metrics look at. */
  private async withNewAddress(
    context: RequestContext,
    write: (tx: Transaction, hash: Buffer) => Promise<CalendarFeed>,
  ): Promise<NewCalendarFeed> {
    const token = newToken();
    const feed = await this.secrets.store(context, token, write);
    return { ...feed, url: `${this.config.publicUrl}${FEED_PATH}?token=${token}` };
  }
}
