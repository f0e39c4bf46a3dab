import { setTimeout as sleep } from 'node:timers/promises';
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
import type { AnyChannel } from '../../server/platform/outbound/channel';
import { Deliveries, type DueDelivery } from '../../server/platform/outbox/deliveries';
import { RedisConnections } from '../../server/platform/redis/redis-connections';
import { type Consumer, CONSUMERS } from '../../server/platform/unit-of-work/domain-event';
import { RelaySignal } from '../../server/platform/unit-of-work/relay-signal';
import { CHANNELS, RELAYED_QUEUES, type RelayedQueue, sendQueuesOf } from '../queues/queues';
import { batchesOf } from './batches';

const BATCH_SIZE = 500;
const POLL_INTERVAL_MS = 1000;
/** While writes pour in, waiting a moment lets one job carry many of them. */
const GATHER_MS = 100;

/** A write gives each consumer one delivery at most. */
const spansCommits = (due: DueDelivery[]): boolean =>
  due.length > new Set(due.map(({ consumer }) => consumer)).size;

/** Moves due deliveries and outgoing messages into BullMQ. If Redis loses them, they simply fall due again. */
@Injectable()
export class Relay implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Relay.name);
  private readonly consumers: Consumer[];
  private isRunning = false;
  private isWanted = false;
  private isPollDue = false;
  private isStopped = false;

  constructor(
    private readonly deliveries: Deliveries,
    private readonly config: Config,
    private readonly signal: RelaySignal,
    private readonly redis: RedisConnections,
    private readonly moduleRef: ModuleRef,
  ) {
    this.consumers = CONSUMERS.filter((consumer) => config.workerQueues.includes(consumer));
  }

  onApplicationBootstrap(): void {
    for (const name of RELAYED_QUEUES) {
      this.queueOf(name).on('error', (error) => this.logger.debug(error.message));
    }
    this.signal.onNotify(() => void this.wake());
    void this.wake();
  }

  onModuleDestroy(): void {
    this.isStopped = true;
  }

  @Interval(POLL_INTERVAL_MS)
  poll(): Promise<void> {
    this.isPollDue = true;
    return this.wake();
  }

  async wake(): Promise<void> {
    this.isWanted = true;
    if (this.isRunning) return;
    this.isRunning = true;
    try {
      while (this.isWanted && !this.isStopped && this.redis.isReady) {
        this.isWanted = false;
        const due = await this.deliveries.claim(this.consumers, BATCH_SIZE);
        await this.enqueue(due);
        const hasMore = await this.enqueueSends();
        if (due.length === BATCH_SIZE || hasMore) this.isWanted = true;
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

  /** Says whether a channel may have more that is due. */
  private async enqueueSends(): Promise<boolean> {
    const { isPollDue } = this;
    this.isPollDue = false;
    let hasMore = false;
    for (const name of sendQueuesOf(this.config)) {
      const channel = this.moduleRef.get<AnyChannel>(CHANNELS[name], { strict: false });
      if (channel.gathers && !isPollDue) continue;
      const due = await channel.claim(BATCH_SIZE);
      const jobs = due.map(({ key, id, isUrgent }) => ({
        name,
        data: { key },
        opts: { jobId: id, lifo: isUrgent },
      }));
      if (jobs.length > 0) await this.queueOf(name).addBulk(jobs);
      hasMore ||= jobs.length === BATCH_SIZE;
    }
    return hasMore;
  }

  private queueOf(name: RelayedQueue): Queue {
    return this.moduleRef.get(getQueueToken(name), { strict: false });
  }
}
