import { InjectQueue } from '@nestjs/bullmq';
import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { Interval, Timeout } from '@nestjs/schedule';
import type { Queue } from 'bullmq';
import { EntityManager } from 'typeorm';
import { Clock } from '../../server/platform/clock/clock';
import { RedisConnections } from '../../server/platform/redis/redis-connections';
import type { Schedule } from '../../server/platform/schedules/schedule';
import { SCHEDULES_QUEUE } from '../queues/queues';
import { type ScheduleJob, Schedules, TICK_MS } from './schedules';

/** Enqueues what is due. Every worker ticks: a job's id keeps it from being queued twice. */
@Injectable()
export class Ticker implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Ticker.name);
  private isStopped = false;

  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
    private readonly schedules: Schedules,
    private readonly redis: RedisConnections,
    @InjectQueue(SCHEDULES_QUEUE) private readonly queue: Queue<ScheduleJob>,
  ) {}

  onApplicationBootstrap(): void {
    this.queue.on('error', (error) => this.logger.debug(error.message));
  }

  onModuleDestroy(): void {
    this.isStopped = true;
  }

  /** Soon after the start, once Redis has connected. */
  @Timeout('first-tick', 1000)
  firstTick(): Promise<void> {
    return this.tick();
  }

  @Interval('tick', TICK_MS)
  async tick(): Promise<void> {
    for (const [name, schedule] of this.schedules.all()) {
      // While Redis is away, adding a job would wait for it, and ticks would pile up.
      if (this.isStopped || !this.redis.isReady) return;
      try {
        await this.enqueueDue(name, schedule);
      } catch (error) {
        if (!this.isStopped)
          this.logger.warn(`Cannot queue what is due of ${name}: ${String(error)}`);
      }
    }
  }

  private async enqueueDue(name: string, schedule: Schedule): Promise<void> {
    const keys = await schedule.dueKeys(this.manager, await this.clock.studioTime(this.manager));
    await this.queue.addBulk(
      keys.map((key) => ({
        name,
        data: { schedule: name, key },
        opts: { jobId: `${name}-${key}` },
      })),
    );
  }
}
