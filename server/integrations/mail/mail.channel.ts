import { Injectable } from '@nestjs/common';
import { query, sql } from '../../platform/database/sql';
import { MailOutages } from '../../platform/mail/mail-outages';
import { MailQueue } from '../../platform/mail/mail-queue';
import { type Envelope, MailServer } from '../../platform/mail/mail-server';
import { MailEntity } from '../../platform/mail/mail.entity';
import { isOutage, type SendFailure } from '../../platform/mail/send-failure';
import { Channel, type Due, type SendJob } from '../../platform/outbound/channel';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { MailWriter } from './mail-writer';

interface Attempt {
  id: number;
  envelope: Envelope;
  isProbe: boolean;
}

const IS_NOT_REFUSED = sql`refused_at IS NULL`;

/** A job for each mail. The destination is the mail server, which `MailOutages` backs off from. */
@Injectable()
export class MailChannel extends Channel<MailEntity, 'id', Attempt, SendFailure | undefined> {
  protected readonly entity = MailEntity;
  protected readonly key = 'id';

  constructor(
    private readonly queue: MailQueue,
    private readonly outages: MailOutages,
    private readonly writer: MailWriter,
    private readonly server: MailServer,
  ) {
    super();
  }

  protected async due(limit: number): Promise<Due> {
    const permit = await this.outages.peekPermit();
    if (permit === 'send') return { where: IS_NOT_REFUSED, orderBy: sql`due_at, id`, limit };
    // The probe is the mail that has failed least, so that one which always fails cannot keep an outage going.
    return {
      where: IS_NOT_REFUSED,
      orderBy: sql`failures, is_urgent DESC, id`,
      limit: permit === 'probe' ? 1 : 0,
    };
  }

  protected override jobOf({ id, is_urgent }: MailEntity): SendJob<number> {
    return { key: id, id: `mail-${id}`, isUrgent: is_urgent };
  }

  protected async prepare(
    tx: SystemTransaction,
    id: number,
  ): Promise<Attempt | 'wait' | undefined> {
    const [mail] = await query<MailEntity>(
      tx.manager,
      sql`SELECT * FROM mails WHERE id = ${id} AND ${IS_NOT_REFUSED}`.prepared(),
    );
    if (!mail) return undefined;
    const permit = await this.outages.takePermit(tx);
    if (permit === 'wait') return permit;

    const isProbe = permit === 'probe';
    const envelope = await this.writer.write(tx, mail);
    if (envelope) return { id, envelope, isProbe };
    if (isProbe) await this.outages.cancelProbe(tx);
    await this.queue.remove(tx, id);
    return undefined;
  }

  protected transmit({ envelope }: Attempt): Promise<SendFailure | undefined> {
    return this.server.send(envelope);
  }

  protected async record(
    tx: SystemTransaction,
    { id, isProbe }: Attempt,
    failure?: SendFailure,
  ): Promise<string | undefined> {
    let startedOutage = false;
    if (isProbe) await this.outages.endProbe(tx, failure);
    else if (isOutage(failure)) startedOutage = await this.outages.start(tx, failure);

    if (failure) await this.queue.recordFailure(tx, id, failure, startedOutage);
    else await this.queue.remove(tx, id);
    return failure && `(${failure.cause}) ${failure.reason}`;
  }
}
