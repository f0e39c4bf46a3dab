import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { RedisConnections } from '../redis/redis-connections';

/** Lets a commit's pushes go out first, and simultaneous commits share one wake-up. */
const RING_DELAY_MS = 1;

/** Wakes the workers' relays after a commit. Only a shortcut: they also poll. */
@Injectable()
export class RelayBell implements OnModuleDestroy {
  private readonly channel: string;
  private timer?: NodeJS.Timeout;

  constructor(private readonly redis: RedisConnections) {
    this.channel = redis.key('relay');
  }

  ring(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.redis.publisher.publish(this.channel, '');
    }, RING_DELAY_MS);
  }

  onRing(listener: () => void): void {
    const subscriber = this.redis.openSubscriber();
    subscriber.on('message', listener);
    void subscriber.subscribe(this.channel);
  }

  onModuleDestroy(): void {
    clearTimeout(this.timer);
  }
}
