import { Injectable } from '@nestjs/common';
import { subDays } from 'date-fns/subDays';
import { RETENTION_DAYS } from '../../server/contract/operations';
import { DiscordPostEntity } from '../../server/integrations/discord/discord.entity';
import { SessionEntity } from '../../server/people/credentials/session.entity';
import { allOf, type Sql, sql } from '../../server/platform/database/sql';
import { type EntityClass, identifier, tableOf } from '../../server/platform/database/tables';
import { deleteFrom } from '../../server/platform/database/writes';
import { IdempotencyKeyEntity } from '../../server/platform/unit-of-work/idempotency-key.entity';
import { EventEntity } from '../../server/platform/unit-of-work/outbox.entity';
import {
  type SystemTransaction,
  UnitOfWork,
} from '../../server/platform/unit-of-work/unit-of-work';
import { uniqueIds } from '../../server/platform/utils/collections';
import { NotificationEntity } from '../../server/records/notifications/notification.entity';
import { inboxRefresh } from '../../server/records/notifications/notification.events';
import { FormerProgressEntity } from '../../server/work/completions/former-progress.entity';

const BATCH_SIZE = 5000;

interface Options<Row> {
  where?: Sql;
  /** The column of the member whose notifications must be refreshed. */
  shownTo?: keyof Row;
}

/** Deletes expired rows in batches, so that no transaction is long. */
@Injectable()
export class Retention {
  constructor(private readonly unitOfWork: UnitOfWork) {}

  async removeExpired(): Promise<void> {
    const { events, readNotifications, idempotencyKeys, stoppedDiscordPosts } = RETENTION_DAYS;
    await this.removeOlder(EventEntity, 'occurred_at', events, {
      where: sql`id NOT IN (SELECT unnest(event_ids) FROM deliveries)`,
    });
    await this.removeOlder(NotificationEntity, 'read_at', readNotifications, {
      shownTo: 'member_id',
    });
    await this.removeOlder(IdempotencyKeyEntity, 'created_at', idempotencyKeys);
    await this.removeOlder(DiscordPostEntity, 'created_at', stoppedDiscordPosts, {
      where: sql`project_id IN (SELECT project_id FROM discord_webhooks WHERE is_stopped)`,
    });
    await this.removeOlder(FormerProgressEntity, 'changed_at', 1);
    await this.removeOlder(SessionEntity, 'expires_at', 0);
  }

  private async removeOlder<Row>(
    entity: EntityClass<Row>,
    column: keyof Row & string,
    days: number,
    { where, shownTo }: Options<Row> = {},
  ): Promise<void> {
    const removeBatch = async (tx: SystemTransaction): Promise<number> => {
      const isExpired = allOf(sql`${identifier(column)} < ${subDays(tx.now, days)}`, where);
      const batch = sql`ctid = ANY(ARRAY(
        SELECT ctid FROM ${tableOf(entity)} WHERE ${isExpired} LIMIT ${BATCH_SIZE} FOR UPDATE SKIP LOCKED))`;
      const rows = await deleteFrom(tx, entity, batch, { returning: [shownTo ?? column] });
      const memberIds = shownTo ? uniqueIds(rows.map((row) => String(row[shownTo]))) : [];
      if (memberIds.length > 0) tx.push(inboxRefresh(memberIds));
      return rows.length;
    };
    let removed: number;
    do removed = await this.unitOfWork.runAsSystem(removeBatch);
    while (removed === BATCH_SIZE);
  }
}
