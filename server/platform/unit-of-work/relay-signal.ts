import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { RedisConnections } from '../redis/redis-connections';

/** Lets a commit's pushes go out first, and simultaneous commits share one wake-up. */
const DELAY_MS = 1;
/** While writes pour in, waking the workers for each would only slow the writes down. */
const SHORTEST_PAUSE_MS = 25;

/** Wakes the workers' relays after a commit. Only a shortcut: they also poll. */
@Injectable()
export class RelaySignal implements OnModuleDestroy {
  private readonly channel: string;
  private timer?: NodeJS.Timeout;
  private notifiedAt = 0;

  constructor(private readonly redis: RedisConnections) {
    this.channel = redis.key('relay');
  }

  notify(): void {
    const pauseLeft = this.notifiedAt + SHORTEST_PAUSE_MS - performance.now();
    this.timer ??= setTimeout(
      () => {
        this.timer = undefined;
        this.notifiedAt = performance.now();
        this.redis.publisher.publish(this.channel, '');
      },
      Math.max(DELAY_MS, pauseLeft),
    );
  }

  onNotify(listener: () => void): void {
    const subscriber = this.redis.openSubscriber();
    subscriber.on('message', listener);
    void subscriber.subscribe(this.channel);
  }

  onModuleDestroy(): void {
    clearTimeout(this.timer);
  }
}
