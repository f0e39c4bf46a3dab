import { Injectable } from '@nestjs/common';
import { MailQueue } from '../../platform/mail/mail-queue';
import { MailServer, type SendFailure } from '../../platform/mail/mail-server';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { MailWriter } from './mail-writer';

/** Sends between two commits, never inside one. A crash in between sends the mail again. */
@Injectable()
export class MailSender {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly queue: MailQueue,
    private readonly writer: MailWriter,
    private readonly server: MailServer,
  ) {}

  async send(id: number): Promise<SendFailure | undefined> {
    const { mail, envelope } = await this.unitOfWork.runAsSystem(async (work) => {
      const mail = await this.queue.find(work, id);
      return { mail, envelope: mail && (await this.writer.write(work, mail)) };
    });
    if (!mail) return undefined;

    const failure = envelope && (await this.server.send(envelope));
    await this.unitOfWork.runAsSystem((work) =>
      failure ? this.queue.recordFailure(work, id, failure) : this.queue.remove(work, id),
    );
    return failure;
  }
}
