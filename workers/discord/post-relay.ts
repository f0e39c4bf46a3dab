import { InjectQueue } from '@nestjs/bullmq';
import { Injectable, Logger } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { Queue } from 'bullmq';
import { DiscordQueue } from '../../server/collaboration/discord/discord-queue';
import { RedisConnections } from '../../server/platform/redis/redis-connections';
import { POST_QUEUE, type PostJob } from '../queues';

const POLL_INTERVAL_MS = 1000;

/**
 * Gives a job to each webhook that has posts waiting. Unlike the main relay, no commit wakes it: that
 * would add a query to every write, and a second's wait lets one message carry a burst of news.
 */
@Injectable()
export class PostRelay {
  private readonly logger = new Logger(PostRelay.name);

  constructor(
    private readonly posts: DiscordQueue,
    private readonly redis: RedisConnections,
    @InjectQueue(POST_QUEUE) private readonly jobs: Queue<PostJob>,
  ) {}

  /** The jobs need no ids: one that is doubled does not get a turn. */
  @Interval(POLL_INTERVAL_MS)
  async poll(): Promise<void> {
    if (!this.redis.isReady) return;
    try {
      const projectIds = await this.posts.claimDue();
      const jobs = projectIds.map((projectId) => ({ name: POST_QUEUE, data: { projectId } }));
      if (jobs.length > 0) await this.jobs.addBulk(jobs);
    } catch (error) {
      this.logger.warn(`Cannot relay Discord posts: ${String(error)}`);
    }
  }
}
