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

  async count(key: string): Promise<void> {
    await this.limiter.consume(key).catch((refusal: Error | { msBeforeNext: number }) => {
      if (refusal instanceof Error) throw refusal;
      const retryAfterSeconds = Math.ceil(refusal.msBeforeNext / 1000);
      throw new ApiError(HttpStatus.TOO_MANY_REQUESTS, this.message, { retryAfterSeconds });
    });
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

  constructor(
    private readonly redis: RedisConnections,
    { rateLimitPerMinute: points }: Config,
  ) {
    const message = `Too many requests: the limit is ${points} a minute`;
    if (points > 0) this.requests = this.define({ name: 'requests', points, seconds: 60, message });
  }

  async countRequest(caller: string): Promise<void> {
    await this.requests?.count(caller);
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
