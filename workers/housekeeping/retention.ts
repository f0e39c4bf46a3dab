import { Injectable } from '@nestjs/common';
import { subDays } from 'date-fns/subDays';
import { RETENTION_DAYS } from '../../server/contract/operations';
import { query, type Sql, sql } from '../../server/platform/database/sql';
import { type SystemWork, UnitOfWork } from '../../server/platform/unit-of-work/unit-of-work';
import { uniqueIds } from '../../server/platform/utils/collections';
import { inboxRefresh } from '../../server/records/notifications/notification.events';

const BATCH_SIZE = 5000;

interface Rule {
  table: Sql;
  isExpired: (now: Date) => Sql;
  /** The column of the member whose bell shows the row. */
  shownTo?: Sql;
}

const RULES: Rule[] = [
  {
    table: sql`events`,
    isExpired: (now) => sql`occurred_at < ${subDays(now, RETENTION_DAYS.events)}
      AND id NOT IN (SELECT unnest(event_ids) FROM deliveries)`,
  },
  {
    table: sql`notifications`,
    isExpired: (now) => sql`read_at < ${subDays(now, RETENTION_DAYS.readNotifications)}`,
    shownTo: sql`member_id`,
  },
  {
    table: sql`idempotency_keys`,
    isExpired: (now) => sql`created_at < ${subDays(now, RETENTION_DAYS.idempotencyKeys)}`,
  },
  {
    table: sql`discord_posts`,
    isExpired: (now) => sql`created_at < ${subDays(now, RETENTION_DAYS.stoppedDiscordPosts)}
      AND project_id IN (SELECT project_id FROM discord_webhooks WHERE is_stopped)`,
  },
  { table: sql`former_progress`, isExpired: (now) => sql`changed_at < ${subDays(now, 1)}` },
  { table: sql`sessions`, isExpired: (now) => sql`expires_at < ${now}` },
];

/** Removes rows that have served their purpose, in transactions short enough to hold nobody up. */
@Injectable()
export class Retention {
  constructor(private readonly unitOfWork: UnitOfWork) {}

  async removeExpired(): Promise<void> {
    for (const rule of RULES) {
      let removed: number;
      do removed = await this.unitOfWork.runAsSystem((work) => this.removeBatch(work, rule));
      while (removed === BATCH_SIZE);
    }
  }

  private async removeBatch(work: SystemWork, rule: Rule): Promise<number> {
    const { table, isExpired, shownTo = sql`NULL` } = rule;
    const rows = await query<{ member_id: string | null }>(
      work.manager,
      sql`DELETE FROM ${table} WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM ${table} WHERE ${isExpired(work.now)}
            LIMIT ${BATCH_SIZE} FOR UPDATE SKIP LOCKED
          )) RETURNING ${shownTo} AS member_id`,
    );
    const memberIds = uniqueIds(rows.map((row) => row.member_id));
    if (memberIds.length > 0) work.push(inboxRefresh(memberIds));
    return rows.length;
  }
}
