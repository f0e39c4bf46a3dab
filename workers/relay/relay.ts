import { getQueueToken } from '@nestjs/bullmq';
import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
  Optional,
} from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { Interval } from '@nestjs/schedule';
import type { Queue } from 'bullmq';
import { setTimeout as sleep } from 'node:timers/promises';
import { MailSender } from '../../server/collaboration/mail/mail-sender';
import { Config } from '../../server/platform/config/config';
import type { DueMail } from '../../server/platform/mail/mail-queue';
import { Deliveries, type DueDelivery } from '../../server/platform/outbox/deliveries';
import { RelayBell } from '../../server/platform/outbox/relay-bell';
import { RedisConnections } from '../../server/platform/redis/redis-connections';
import { type Consumer, CONSUMERS } from '../../server/platform/unit-of-work/domain-event';
import {
  type DeliveryJob,
  RELAYED_QUEUES,
  type RelayedQueue,
  SEND_QUEUE,
  type SendJob,
} from '../queues';
import { batchesOf } from './batches';

const BATCH_SIZE = 500;
const POLL_INTERVAL_MS = 1000;
/** While writes pour in, waiting a moment lets one job carry many of them. */
const GATHER_MS = 100;

/** A commit owes each consumer one delivery at most. */
const spansCommits = (due: DueDelivery[]): boolean =>
  due.length > new Set(due.map(({ consumer }) => consumer)).size;

/** Moves due deliveries and mails into BullMQ. If Redis loses them, they simply fall due again. */
@Injectable()
export class Relay implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Relay.name);
  private readonly consumers: Consumer[];
  private isRunning = false;
  private isWanted = false;
  private isStopped = false;

  constructor(
    private readonly deliveries: Deliveries,
    { workerQueues }: Config,
    private readonly bell: RelayBell,
    private readonly redis: RedisConnections,
    private readonly moduleRef: ModuleRef,
    // Absent while mail is off, or is left to other workers.
    @Optional() private readonly mailSender?: MailSender,
  ) {
    this.consumers = CONSUMERS.filter((consumer) => workerQueues.includes(consumer));
  }

  onApplicationBootstrap(): void {
    for (const name of RELAYED_QUEUES) {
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
        const due = await this.deliveries.claimDue(this.consumers, BATCH_SIZE);
        await this.enqueue(due);
        const mails = (await this.mailSender?.claimDue(BATCH_SIZE)) ?? [];
        await this.enqueueMails(mails);
        if (due.length === BATCH_SIZE || mails.length === BATCH_SIZE) this.isWanted = true;
        else if (spansCommits(due)) await sleep(GATHER_MS);
      }
    } catch (error) {
      if (!this.isStopped) this.logger.warn(`Cannot relay deliveries: ${String(error)}`);
    } finally {
      this.isRunning = false;
    }
  }

  private async enqueue(due: DueDelivery[]): Promise<void> {
    for (const consumer of this.consumers) {
      const batches = batchesOf(due.filter((delivery) => delivery.consumer === consumer));
      const jobs = batches.map((deliveryIds) => ({
        name: consumer,
        data: { deliveryIds },
        opts: { jobId: `delivery-${deliveryIds[0]}-${deliveryIds.length}` },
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

  private queueOf(name: RelayedQueue): Queue<DeliveryJob | SendJob> {
    return this.moduleRef.get(getQueueToken(name), { strict: false });
  }
}
