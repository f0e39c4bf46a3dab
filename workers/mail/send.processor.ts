import { setTimeout as sleep } from 'node:timers/promises';
import { OnWorkerEvent, Processor, WorkerHost } from '@nestjs/bullmq';
import { Logger } from '@nestjs/common';
import type { Job } from 'bullmq';
import { MailSender } from '../../server/collaboration/mail/mail-sender';
import { MAIL_CONNECTIONS } from '../../server/platform/mail/mail-server';
import { SEND_QUEUE, type SendJob, WORKER_OPTIONS } from '../queues';

/** Keeps a backlog from hammering a server that is down. */
const OUTAGE_PAUSE_MS = 1000;

/** A job for each mail, in a queue of its own: workers share a backlog, and nothing else waits for it. */
@Processor(SEND_QUEUE, { ...WORKER_OPTIONS, concurrency: MAIL_CONNECTIONS })
export class SendProcessor extends WorkerHost {
  private readonly logger = new Logger('Mail');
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

  @OnWorkerEvent('failed')
  onFailed(job: Job<SendJob> | undefined, error: Error): void {
    this.logger.warn(`Mail ${job?.data.mailId} failed: ${error.message}`);
  }

  @OnWorkerEvent('error')
  onError(error: Error): void {
    this.logger.debug(error.message);
  }
}
