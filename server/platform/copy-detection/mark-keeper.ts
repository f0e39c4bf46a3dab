import { Injectable, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { advanceMark, REDIS_MARK_KEY } from '../identity/marks';
import { RedisConnections } from '../redis/redis-connections';
import { FileStorage } from '../storage/file-storage';
import { ForeignStoreError, renewOwnership } from '../storage/store-owner';
import { within } from '../utils/timeout';
import { SERVICE_WAIT_MS } from './identify-studio';

/** A copy that was taken longer ago than this is detected when it starts. */
const MARK_INTERVAL_MS = 60_000;

/** Writes the marks that identity/marks.ts describes. */
@Injectable()
export class MarkKeeper implements OnApplicationBootstrap {
  private readonly logger = new Logger(MarkKeeper.name);
  private hasWarned = false;

  constructor(
    private readonly manager: EntityManager,
    private readonly redis: RedisConnections,
    private readonly storage: FileStorage,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await within(SERVICE_WAIT_MS, this.mark());
  }

  /** A service that is away has its own probe, and the next round makes up for it. */
  @Interval('marks', MARK_INTERVAL_MS)
  async mark(): Promise<void> {
    await Promise.allSettled([this.markRedis(), this.markStore()]);
  }

  private async markRedis(): Promise<void> {
    const mark = await advanceMark(this.manager, 'redis');
    await this.redis.commands.set(this.redis.key(REDIS_MARK_KEY), mark);
  }

  private async markStore(): Promise<void> {
    try {
      await renewOwnership(this.manager, this.storage);
    } catch (error) {
      if (!(error instanceof ForeignStoreError) || this.hasWarned) return;
      this.hasWarned = true;
      this.logger.warn(error.message);
    }
  }
}
