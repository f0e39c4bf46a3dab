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
import { Deliveries, type DueDelivery } from '../../server/platform/outbox/deliveries';
import { RelayBell } from '../../server/platform/outbox/relay-bell';
import { RedisConnections } from '../../server/platform/redis/redis-connections';
import { type Consumer, CONSUMERS } from '../../server/platform/unit-of-work/domain-event';
import type { DeliveryJob } from '../queues';

const BATCH_SIZE = 500;
const POLL_INTERVAL_MS = 1000;

/** Moves due deliveries into BullMQ. If Redis loses them, they simply fall due again. */
@Injectable()
export class Relay implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Relay.name);
  private isRunning = false;
  private isWanted = false;
  private isStopped = false;

  constructor(
    private readonly deliveries: Deliveries,
    private readonly bell: RelayBell,
    private readonly redis: RedisConnections,
    private readonly moduleRef: ModuleRef,
  ) {}

  onApplicationBootstrap(): void {
    for (const consumer of CONSUMERS) {
      this.queueOf(consumer).on('error', (error) => this.logger.debug(error.message));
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
        if (due.length === BATCH_SIZE) this.isWanted = true;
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

  private queueOf(consumer: Consumer): Queue<DeliveryJob> {
    return this.moduleRef.get(getQueueToken(consumer), { strict: false });
  }
}
