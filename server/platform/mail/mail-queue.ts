import { Injectable } from '@nestjs/common';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { queryValue, sql } from '../database/sql';
import { pipelined } from '../database/transaction';
import { deleteFrom, insertMany, type NewRow, update } from '../database/writes';
import { failedTry } from '../outbound/channel';
import { OUTBOUND_CHANGED, SENDING_IS_PAUSED } from '../outbound/sending-pause';
import type { Push } from '../unit-of-work/domain-event';
import type { SystemTransaction } from '../unit-of-work/unit-of-work';
import { MailEntity, MailOutageEntity } from './mail.entity';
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

/** Admins' screens count the mail that waits behind a pause or an outage. */
function isMailHeld({ manager }: SystemTransaction): Promise<boolean> {
  const statement = sql`SELECT ${SENDING_IS_PAUSED} OR EXISTS (SELECT FROM mail_outages)`;
  return queryValue(manager, statement.prepared());
}

export const MAIL_FAILURES_CHANGED: Push = { streams: [STREAMS.admin], change: refreshOf('mail') };

/** A row for each mail, held by PostgreSQL until a mail server has taken it. */
@Injectable()
export class MailQueue {
  async add(tx: SystemTransaction, mails: NewRow<MailEntity>[]): Promise<void> {
    if (mails.length === 0) return;
    const [, isHeld] = await pipelined(insertMany(tx, MailEntity, mails), isMailHeld(tx));
    if (isHeld) tx.push(OUTBOUND_CHANGED);
  }

  async remove(tx: SystemTransaction, id: number): Promise<void> {
    const [[mail], isHeld] = await pipelined(
      deleteFrom(tx, MailEntity, { id }, { returning: ['failures'], prepared: true }),
      isMailHeld(tx),
    );
    if (mail && (mail.failures > 0 || isHeld)) tx.push(MAIL_FAILURES_CHANGED);
  }

  /** Only a refusal for good ends the tries, and even then the row stays for admins to see. */
  async recordFailure(
    tx: SystemTransaction,
    id: number,
    { cause, isPermanent, reason }: SendFailure,
    startedOutage: boolean,
  ): Promise<void> {
    const isSuspect = startedOutage && isPermanent && cause === 'unexplained';
    const isAtFault = sql`${isSuspect} AND outages_started + 1 >= ${MOST_OUTAGES_STARTED}`;
    await update(
      tx,
      MailEntity,
      { id },
      {
        ...failedTry(reason, LONGEST_WAIT_SECONDS[cause]),
        outages_started: sql`outages_started + ${Number(isSuspect)}`,
        refused_at: sql`CASE WHEN ${cause === 'refused'} OR (${isAtFault}) THEN now() END`,
      },
    );
    tx.push(MAIL_FAILURES_CHANGED);
  }

  /** An outage loses only its wait: a backlog must not meet a wrong password all at once. */
  async retryFailed(tx: SystemTransaction): Promise<void> {
    await update(tx, MailOutageEntity, sql`TRUE`, { retry_at: sql`now()` });
    await update(tx, MailEntity, sql`failures > 0`, {
      refused_at: null,
      outages_started: 0,
      due_at: sql`now()`,
    });
    tx.push(MAIL_FAILURES_CHANGED);
  }
}
