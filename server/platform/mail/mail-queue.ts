import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { inSeconds, query, sql } from '../database/sql';
import { LEASE_SECONDS } from '../outbox/deliveries';
import type { Push } from '../unit-of-work/domain-event';
import type { SystemWork } from '../unit-of-work/unit-of-work';
import type { SendFailure } from './mail-server';

/** Waits double up to these: soon after an outage all mail moves, but a full mailbox is left in peace. */
const LONGEST_WAIT_SECONDS = { outage: 30, deferred: 3600, refused: 0 };

const FAILURES_CHANGED: Push = { streams: [STREAMS.admin], change: refreshOf('mail') };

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

  async add({ manager }: SystemWork, mails: WaitingMail[]): Promise<void> {
    if (mails.length === 0) return;
    const columns = sql`member_id, link_id, notification_id, actor_name, is_urgent`;
    await query(
      manager,
      sql`INSERT INTO mails (${columns})
          SELECT ${columns} FROM jsonb_populate_recordset(NULL::mails, ${JSON.stringify(mails)})`,
    );
  }

  claimDue(limit: number): Promise<DueMail[]> {
    return query<DueMail>(
      this.dataSource.manager,
      sql`WITH due AS MATERIALIZED (
            SELECT id FROM mails WHERE refused_at IS NULL AND due_at <= now()
            ORDER BY due_at, id LIMIT ${limit} FOR UPDATE SKIP LOCKED
          ), claimed AS (
            UPDATE mails SET due_at = ${inSeconds(LEASE_SECONDS)}
            WHERE id IN (SELECT id FROM due) RETURNING id, is_urgent
          )
          SELECT * FROM claimed ORDER BY id`,
    );
  }

  async find({ manager }: SystemWork, id: number): Promise<WaitingMail | undefined> {
    const [mail] = await query<WaitingMail>(
      manager,
      sql`SELECT member_id, link_id, notification_id, actor_name, is_urgent FROM mails
          WHERE id = ${id} AND refused_at IS NULL`.prepared(),
    );
    return mail;
  }

  async remove(work: SystemWork, id: number): Promise<void> {
    const [mail] = await query<{ failures: number }>(
      work.manager,
      sql`DELETE FROM mails WHERE id = ${id} RETURNING failures`.prepared(),
    );
    if (mail?.failures) work.push(FAILURES_CHANGED);
  }

  /** Only a refusal for good ends the tries, and even then the row stays for admins to see. */
  async recordFailure(work: SystemWork, id: number, { kind, reason }: SendFailure): Promise<void> {
    const wait = sql`least(power(2, least(failures, 20)), ${LONGEST_WAIT_SECONDS[kind]})`;
    await query(
      work.manager,
      sql`UPDATE mails
          SET failures = failures + 1,
              last_error = ${reason.slice(0, 1000)},
              due_at = ${inSeconds(wait)},
              refused_at = CASE WHEN ${kind === 'refused'} THEN now() END
          WHERE id = ${id}`,
    );
    work.push(FAILURES_CHANGED);
  }

  async retryFailed(work: SystemWork): Promise<void> {
    await query(
      work.manager,
      sql`UPDATE mails SET refused_at = NULL, due_at = now() WHERE failures > 0`,
    );
    work.push(FAILURES_CHANGED);
  }
}
