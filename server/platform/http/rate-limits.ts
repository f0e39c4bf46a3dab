import { HttpStatus, Injectable } from '@nestjs/common';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
} from 'rate-limiter-flexible';
import { Config } from '../config/config';
import { RedisConnections } from '../redis/redis-connections';
import { ApiError } from './api-error';

interface LimitOptions {
  name: string;
  points: number;
  seconds: number;
  message: string;
}

export class RateLimit {
  constructor(
    private readonly limiter: RateLimiterAbstract,
    private readonly message: string,
  ) {}

  /** Returns how much of the allowance is left. */
  async count(key: string): Promise<number> {
    const { remainingPoints } = await this.limiter
      .consume(key)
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

  constructor(
    private readonly redis: RedisConnections,
    { rateLimitPerMinute: points }: Config,
  ) {
    const message = `Too many requests: the limit is ${points} a minute`;
    if (points > 0) this.requests = this.define({ name: 'requests', points, seconds: 60, message });
    this.margin = Math.max(points / 2, 10);
  }

  /** A member who is far from the limit is counted too, but does not wait for the count. */
  async countRequest(memberId: string): Promise<void> {
    if (!this.requests) return;
    const left = (this.remaining.get(memberId) ?? 0) - 1;
    this.remaining.set(memberId, left);

    const counted = this.requests.count(memberId).then((now) => this.remaining.set(memberId, now));
    if (left > this.margin) counted.catch(() => this.remaining.delete(memberId));
    else await counted;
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
}
