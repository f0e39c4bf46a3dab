import { getQueueToken } from '@nestjs/bullmq';
import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { Interval } from '@nestjs/schedule';
import type { Queue } from 'bullmq';
import { Config } from '../../server/platform/config/config';
import { type DueMail, MailQueue } from '../../server/platform/mail/mail-queue';
import { Deliveries, type DueDelivery } from '../../server/platform/outbox/deliveries';
import { RelayBell } from '../../server/platform/outbox/relay-bell';
import { RedisConnections } from '../../server/platform/redis/redis-connections';
import { CONSUMERS } from '../../server/platform/unit-of-work/domain-event';
import { type DeliveryJob, type QueueName, QUEUES, SEND_QUEUE, type SendJob } from '../queues';

const BATCH_SIZE = 500;
const POLL_INTERVAL_MS = 1000;

/** Moves due deliveries and mails into BullMQ. If Redis loses them, they simply fall due again. */
@Injectable()
export class Relay implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Relay.name);
  private isRunning = false;
  private isWanted = false;
  private isStopped = false;

  constructor(
    private readonly deliveries: Deliveries,
    private readonly mails: MailQueue,
    private readonly config: Config,
    private readonly bell: RelayBell,
    private readonly redis: RedisConnections,
    private readonly moduleRef: ModuleRef,
  ) {}

  onApplicationBootstrap(): void {
    for (const name of QUEUES) {
      this.queueOf(name).on('error', (error) => this.logger.debug(error.message));
    }
    this.bell.onRing(() => void this.wake());
    void this.wake();
  }

  onModuleDestroy(): void {
    this.isStopped = true;
  }

  @Interval(POLL_INTERVAL_MS)
  async wake(): Promise<void> {
    this.isWanted = true;
    if (this.isRunning) return;
    this.isRunning = true;
    try {
      while (this.isWanted && !this.isStopped && this.redis.isReady) {
        this.isWanted = false;
        const due = await this.deliveries.claimDue(CONSUMERS, BATCH_SIZE);
        await this.enqueue(due);
        const mails = this.config.mail ? await this.mails.claimDue(BATCH_SIZE) : [];
        await this.enqueueMails(mails);
        if (due.length === BATCH_SIZE || mails.length === BATCH_SIZE) this.isWanted = true;
      }
    } catch (error) {
      if (!this.isStopped) this.logger.warn(`Cannot relay deliveries: ${String(error)}`);
    } finally {
      this.isRunning = false;
    }
  }

  private async enqueue(due: DueDelivery[]): Promise<void> {
    for (const consumer of CONSUMERS) {
      const jobs = due
        .filter((delivery) => delivery.consumer === consumer)
        .map(({ id }) => ({
          name: consumer,
          data: { deliveryId: id },
          opts: { jobId: `delivery-${id}` },
        }));
      if (jobs.length > 0) await this.queueOf(consumer).addBulk(jobs);
    }
  }

  private async enqueueMails(due: DueMail[]): Promise<void> {
    const jobs = due.map(({ id, is_urgent }) => ({
      name: SEND_QUEUE,
      data: { mailId: id },
      opts: { jobId: `mail-${id}`, lifo: is_urgent },
    }));
    if (jobs.length > 0) await this.queueOf(SEND_QUEUE).addBulk(jobs);
  }

  private queueOf(name: QueueName): Queue<DeliveryJob | SendJob> {
    return this.moduleRef.get(getQueueToken(name), { strict: false });
  }
}
