import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from 'bullmq';
import { MailSender } from '../../server/collaboration/mail/mail-sender';
import { JobProcessor, Processes } from '../job-processor';
import { SEND_QUEUE, type SendJob } from '../queues';

/** Keeps a backlog from hammering a server that is down. */
const OUTAGE_PAUSE_MS = 1000;

/** A job for each mail, in a queue of its own: workers share a backlog, and nothing else waits for it. */
@Processes(SEND_QUEUE)
export class SendProcessor extends JobProcessor {
  private lastOutage?: string;

  constructor(private readonly sender: MailSender) {
    super();
  }

  async process({ data: { mailId } }: Job<SendJob>): Promise<void> {
    if (this.lastOutage) await sleep(OUTAGE_PAUSE_MS);
    const failure = await this.sender.send(mailId);
    if (failure && failure.reason !== this.lastOutage)
      this.logger.warn(`Mail ${mailId} was not sent (${failure.kind}): ${failure.reason}`);
    this.lastOutage = failure?.kind === 'outage' ? failure.reason : undefined;
  }
}
