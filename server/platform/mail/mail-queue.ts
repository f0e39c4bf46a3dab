import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { inSeconds, query, type Sql, sql } from '../database/sql';
import { OUTBOUND_CHANGED, SENDING_IS_PAUSED } from '../outbound/sending-pause';
import { LEASE_SECONDS } from '../outbox/deliveries';
import type { Push } from '../unit-of-work/domain-event';
import type { SystemWork } from '../unit-of-work/unit-of-work';
import type { SendFailure } from './send-failure';

/** A mail's own waits double up to these. It has none where the server never saw it. */
const LONGEST_WAIT_SECONDS: Record<SendFailure['cause'], number> = {
  down: 0,
  sign_in: 0,
  account: 3600,
  unexplained: 3600,
  deferred: 3600,
  refused: 0,
};

/** A mail that is refused this often, each time just after the server took another, is itself at fault. */
const MOST_OUTAGES_STARTED = 3;

const IS_SENDABLE = sql`refused_at IS NULL AND NOT ${SENDING_IS_PAUSED}`;
const MAIL_IS_HELD = sql`${SENDING_IS_PAUSED} OR EXISTS (SELECT FROM mail_outages)`;

export const MAIL_FAILURES_CHANGED: Push = { streams: [STREAMS.admin], change: refreshOf('mail') };

/** Names what to send and holds none of it: the words and the token are made at the time. */
export interface WaitingMail {
  member_id: string;
  link_id?: string | null;
  notification_id?: string | null;
  /** Who invited, or made the link. */
  actor_name?: string | null;
  /** Someone is waiting for it, so it passes any backlog. */
  is_urgent: boolean;
}

export interface DueMail {
  id: number;
  is_urgent: boolean;
}

/** A row for each mail, held by PostgreSQL until a mail server has taken it. */
@Injectable()
export class MailQueue {
  constructor(private readonly dataSource: DataSource) {}

  async add(work: SystemWork, mails: WaitingMail[]): Promise<void> {
    if (mails.length === 0) return;
    const columns = sql`member_id, link_id, notification_id, actor_name, is_urgent`;
    const [added] = await query<{ is_held: boolean }>(
      work.manager,
      sql`INSERT INTO mails (${columns})
          SELECT ${columns} FROM jsonb_populate_recordset(NULL::mails, ${JSON.stringify(mails)})
          RETURNING ${MAIL_IS_HELD} AS is_held`,
    );
    if (added?.is_held) work.push(OUTBOUND_CHANGED);
  }

  claimDue(limit: number): Promise<DueMail[]> {
    return this.claim(sql`due_at, id`, limit);
  }

  /** The mail that has failed least, so that one which always fails cannot keep an outage going. */
  claimProbe(): Promise<DueMail[]> {
    return this.claim(sql`failures, is_urgent DESC, id`, 1);
  }

  /** Gives up the claim on a mail that was not tried. */
  async release({ manager }: SystemWork, id: number): Promise<void> {
    await query(manager, sql`UPDATE mails SET due_at = now() WHERE id = ${id}`);
  }

  async findSendable({ manager }: SystemWork, id: number): Promise<WaitingMail | undefined> {
    const [mail] = await query<WaitingMail>(
      manager,
      sql`SELECT member_id, link_id, notification_id, actor_name, is_urgent FROM mails
          WHERE id = ${id} AND ${IS_SENDABLE}`.prepared(),
    );
    return mail;
  }

  async remove(work: SystemWork, id: number): Promise<void> {
    const [mail] = await query<{ is_shown: boolean }>(
      work.manager,
      sql`DELETE FROM mails WHERE id = ${id} 
          RETURNING failures > 0 OR ${MAIL_IS_HELD} AS is_shown`.prepared(),
    );
    if (mail?.is_shown) work.push(MAIL_FAILURES_CHANGED);
  }

  /** Only a refusal for good ends the tries, and even then the row stays for admins to see. */
  async recordFailure(
    work: SystemWork,
    id: number,
    { cause, isPermanent, reason }: SendFailure,
    startedOutage: boolean,
  ): Promise<void> {
    const wait = sql`least(power(2, least(failures, 20)), ${LONGEST_WAIT_SECONDS[cause]})`;
    const isSuspect = startedOutage && isPermanent && cause === 'unexplained';
    const isAtFault = sql`${isSuspect} AND outages_started + 1 >= ${MOST_OUTAGES_STARTED}`;
    await query(
      work.manager,
      sql`UPDATE mails
          SET failures = failures + 1,
              outages_started = outages_started + ${Number(isSuspect)},
              last_error = ${reason},
              due_at = ${inSeconds(wait)},
              refused_at = CASE WHEN ${cause === 'refused'} OR (${isAtFault}) THEN now() END
          WHERE id = ${id}`,
    );
    work.push(MAIL_FAILURES_CHANGED);
  }

  /** An outage loses only its wait: a backlog must not meet a wrong password all at once. */
  async retryFailed(work: SystemWork): Promise<void> {
    await query(work.manager, sql`UPDATE mail_outages SET retry_at = now()`);
    await query(
      work.manager,
      sql`UPDATE mails SET refused_at = NULL, outages_started = 0, due_at = now() WHERE failures > 0`,
    );
    work.push(MAIL_FAILURES_CHANGED);
  }

  private claim(order: Sql, limit: number): Promise<DueMail[]> {
    return query<DueMail>(
      this.dataSource.manager,
      sql`WITH due AS MATERIALIZED (
            SELECT id FROM mails WHERE ${IS_SENDABLE} AND due_at <= now()
            ORDER BY ${order} LIMIT ${limit} FOR UPDATE SKIP LOCKED
          ), claimed AS (
            UPDATE mails SET due_at = ${inSeconds(LEASE_SECONDS)}
            WHERE id IN (SELECT id FROM due) RETURNING id, is_urgent
          )
          SELECT * FROM claimed ORDER BY id`,
    );
  }
}
