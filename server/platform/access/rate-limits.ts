import { HttpStatus, Injectable } from '@nestjs/common';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
} from 'rate-limiter-flexible';
import type { Message } from '../../contract/messages';
import { Config } from '../config/config';
import { ApiError } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { RedisConnections } from '../redis/redis-connections';

const COUNT_DELAY_MS = 100;

interface LimitOptions {
  name: string;
  points: number;
  seconds: number;
  message: Message;
}

export class RateLimit {
  constructor(
    private readonly limiter: RateLimiterAbstract,
    private readonly message: Message,
  ) {}

  /** Returns how much of the allowance is left. */
  async count(key: string, times = 1): Promise<number> {
    const { remainingPoints } = await this.limiter
      .consume(key, times)
      .catch((refusal: Error | { msBeforeNext: number }) => {
        if (refusal instanceof Error) throw refusal;
        const retryAfterSeconds = Math.ceil(refusal.msBeforeNext / 1000);
        throw new ApiError(HttpStatus.TOO_MANY_REQUESTS, this.message, { retryAfterSeconds });
      });
    return remainingPoints;
  }

  async uncount(key: string): Promise<void> {
    await this.limiter.reward(key);
  }

  async reset(key: string): Promise<void> {
    await this.limiter.delete(key);
  }
}

/** Counts in Redis, across API nodes; each node counts by itself while Redis is away. */
@Injectable()
export class RateLimits {
  private readonly requests?: RateLimit;
  private readonly margin: number;
  /** What was last known to be left of each member's allowance. */
  private readonly remaining = new Map<string, number>();
  private readonly uncounted = new Map<string, number>();

  constructor(
    private readonly redis: RedisConnections,
    { rateLimitPerMinute: points }: Config,
  ) {
    const message = REQUEST_MESSAGES.tooMany({ max: points });
    if (points > 0) this.requests = this.define({ name: 'requests', points, seconds: 60, message });
    this.margin = Math.max(points / 2, 10);
  }

  /** The requests of a member who is far from the limit are counted a moment later, together. */
  async countRequest(memberId: string): Promise<void> {
    if (!this.requests) return;
    const left = (this.remaining.get(memberId) ?? 0) - 1;
    const uncounted = (this.uncounted.get(memberId) ?? 0) + 1;
    this.remaining.set(memberId, left);
    this.uncounted.set(memberId, uncounted);

    if (left <= this.margin) return this.countUp(memberId);
    if (uncounted > 1) return;
    const countUp = (): unknown =>
      this.countUp(memberId).catch(() => this.remaining.delete(memberId));
    setTimeout(countUp, COUNT_DELAY_MS).unref();
  }

  define({ name, points, seconds, message }: LimitOptions): RateLimit {
    const limiter = new RateLimiterRedis({
      storeClient: this.redis.commands,
      keyPrefix: this.redis.key(`limit:${name}`),
      points,
      duration: seconds,
      rejectIfRedisNotReady: true,
      insuranceLimiter: new RateLimiterMemory({ points, duration: seconds }),
    });
    return new RateLimit(limiter, message);
  }

  private async countUp(memberId: string): Promise<void> {
    const times = this.uncounted.get(memberId);
    this.uncounted.delete(memberId);
    if (times && this.requests)
      this.remaining.set(memberId, await this.requests.count(memberId, times));
  }
}
