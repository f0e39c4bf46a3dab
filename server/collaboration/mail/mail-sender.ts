import { Injectable } from '@nestjs/common';
import { MailOutages } from '../../platform/mail/mail-outages';
import { type DueMail, MailQueue } from '../../platform/mail/mail-queue';
import { type Envelope, MailServer } from '../../platform/mail/mail-server';
import { isOutage, type SendFailure } from '../../platform/mail/send-failure';
import { type SystemWork, UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { MailWriter } from './mail-writer';

interface Attempt {
  envelope: Envelope;
  isProbe: boolean;
}

/** Sends between two commits, never inside one. A crash in between sends the mail again. */
@Injectable()
export class MailSender {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly queue: MailQueue,
    private readonly outages: MailOutages,
    private readonly writer: MailWriter,
    private readonly server: MailServer,
  ) {}

  async claimDue(limit: number): Promise<DueMail[]> {
    const permit = await this.outages.peekPermit();
    if (permit === 'wait') return [];
    return permit === 'probe' ? this.queue.claimProbe() : this.queue.claimDue(limit);
  }

  async send(id: number): Promise<SendFailure | undefined> {
    const attempt = await this.unitOfWork.runAsSystem((work) => this.begin(work, id));
    if (!attempt) return undefined;

    const failure = await this.server.send(attempt.envelope);
    await this.unitOfWork.runAsSystem(async (work) => {
      let startedOutage = false;
      if (attempt.isProbe) await this.outages.endProbe(work, failure);
      else if (isOutage(failure)) startedOutage = await this.outages.start(work, failure);

      if (failure) await this.queue.recordFailure(work, id, failure, startedOutage);
      else await this.queue.remove(work, id);
    });
    return failure;
  }

  /** Gives nothing if the mail has to wait, or should no longer go. */
  private async begin(work: SystemWork, id: number): Promise<Attempt | undefined> {
    const mail = await this.queue.findSendable(work, id);
    if (!mail) return undefined;
    const permit = await this.outages.takePermit(work);
    if (permit === 'wait') {
      await this.queue.release(work, id);
      return undefined;
    }

    const isProbe = permit === 'probe';
    const envelope = await this.writer.write(work, mail);
    if (envelope) return { envelope, isProbe };
    if (isProbe) await this.outages.cancelProbe(work);
    await this.queue.remove(work, id);
    return undefined;
  }
}
