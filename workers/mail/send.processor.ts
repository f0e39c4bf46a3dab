import type { Job } from 'bullmq';
import { MailSender } from '../../server/collaboration/mail/mail-sender';
import { JobProcessor, Processes } from '../job-processor';
import { SEND_QUEUE, type SendJob } from '../queues';

/** A job for each mail, in a queue of its own: workers share a backlog, and nothing else waits for it. */
@Processes(SEND_QUEUE)
export class SendProcessor extends JobProcessor {
  constructor(private readonly sender: MailSender) {
    super();
  }

  async process({ data: { mailId } }: Job<SendJob>): Promise<void> {
    const failure = await this.sender.send(mailId);
    if (failure)
      this.logger.warn(`Mail ${mailId} was not sent (${failure.cause}): ${failure.reason}`);
  }
}
