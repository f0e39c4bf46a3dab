import { OnWorkerEvent, Processor, WorkerHost } from '@nestjs/bullmq';
import {
  type BeforeApplicationShutdown,
  Inject,
  Logger,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import type { Job } from 'bullmq';
import { Config } from '../../server/platform/config/config';
import type { JobQueue } from './queues';

/** A dead worker's jobs are handed on quickly. Should it be alive after all, at worst a mail goes twice. */
export const Processes = (queue: JobQueue): ClassDecorator =>
  Processor(queue, { lockDuration: 10_000, stalledInterval: 5000, autorun: false });

/** The base of everything that takes jobs: it sets their number, logs failures, and stops gently. */
export abstract class JobProcessor
  extends WorkerHost
  implements OnApplicationBootstrap, BeforeApplicationShutdown
{
  protected readonly logger = new Logger(this.constructor.name);

  @Inject(Config)
  private readonly config!: Config;

  onApplicationBootstrap(): void {
    this.worker.concurrency = this.config.workerConcurrency;
    this.worker.run().catch((error: Error) => this.logger.error(error.message));
  }

  /** Jobs under way finish while the database and the mail server are still open. */
  beforeApplicationShutdown(): Promise<void> {
    return this.worker.close();
  }

  @OnWorkerEvent('failed')
  onFailed(job: Job | undefined, error: Error): void {
    this.logger.warn(`Job ${job?.id} failed: ${error.message}`);
  }

  @OnWorkerEvent('error')
  onError(error: Error): void {
    this.logger.debug(error.message);
  }
}
