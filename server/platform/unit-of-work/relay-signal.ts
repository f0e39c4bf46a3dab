import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { RedisConnections } from '../redis/redis-connections';

/** Lets a commit's pushes go out first, and simultaneous commits share one wake-up. */
const RING_DELAY_MS = 1;
/** While writes pour in, waking the workers for each would only slow the writes down. */
const SHORTEST_PAUSE_MS = 25;

/** Wakes the workers' relays after a commit. Only a shortcut: they also poll. */
@Injectable()
export class RelaySignal implements OnModuleDestroy {
  private readonly channel: string;
  private timer?: NodeJS.Timeout;
  private rungAt = 0;

  constructor(private readonly redis: RedisConnections) {
    this.channel = redis.key('relay');
  }

  ring(): void {
    const pauseLeft = this.rungAt + SHORTEST_PAUSE_MS - performance.now();
    this.timer ??= setTimeout(
      () => {
        this.timer = undefined;
        this.rungAt = performance.now();
        this.redis.publisher.publish(this.channel, '');
      },
      Math.max(RING_DELAY_MS, pauseLeft),
    );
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
