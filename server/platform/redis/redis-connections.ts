import { Injectable, Logger, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Redis, type RedisOptions } from 'ioredis';
import { once } from 'node:events';
import { Config } from '../config/config';

const FIRST_CONNECT_WAIT_MS = 2000;

/** The part of a client that socket.io's adapter and emitter publish through. */
export interface Publisher {
  publish(channel: string, message: string | Buffer): void;
  on(): void;
  off(): void;
}

/** Redis only speeds things up here, so its failures are logged and never thrown at a request. */
@Injectable()
export class RedisConnections implements OnModuleInit, OnApplicationShutdown {
  private readonly logger = new Logger('Redis');
  private readonly connections: Redis[] = [];

  /** Fails at once while Redis is away, instead of queueing. */
  readonly commands: Redis;

  /** Swallows failures: socket.io's adapter leaves the promise of a publish unhandled. */
  readonly publisher: Publisher = {
    publish: (channel, message) => void this.commands.publish(channel, message).catch(() => null),
    on: () => undefined,
    off: () => undefined,
  };

  constructor(private readonly config: Config) {
    this.commands = this.open({ enableOfflineQueue: false, commandTimeout: 1000 });
    this.commands.once('error', (error) => this.logger.warn(`Unreachable: ${error.message}`));
    this.commands.on('ready', () => {
      this.commands.once('reconnecting', () => this.logger.warn('Connection lost; retrying'));
    });
  }

  get isReady(): boolean {
    return this.commands.status === 'ready';
  }

  /** A Redis that hangs keeps its connections open, so only an answer shows that it works. */
  async answers(): Promise<boolean> {
    return (await this.commands.ping().catch(() => null)) !== null;
  }

  /** Names a key or channel, so that several studios can share one Redis. */
  key(name: string): string {
    return `${this.config.redisPrefix}:${name}`;
  }

  /** Waits for Redis however long it takes, and subscribes again after an outage. */
  openSubscriber(): Redis {
    const subscriber = this.open({ maxRetriesPerRequest: null });
    const send = subscriber.sendCommand.bind(subscriber);
    // socket.io's adapter drops these promises too, and they reject when the connection is closed.
    subscriber.sendCommand = (command, stream) => {
      command.promise.catch(() => undefined);
      return send(command, stream);
    };
    return subscriber;
  }

  async onModuleInit(): Promise<void> {
    if (this.isReady) return;
    const signal = AbortSignal.timeout(FIRST_CONNECT_WAIT_MS);
    await once(this.commands, 'ready', { signal }).catch(() => undefined);
  }

  onApplicationShutdown(): void {
    for (const connection of this.connections) connection.disconnect();
  }

  private open(options: Omit<RedisOptions, 'replyMapping'>): Redis {
    const retryStrategy = (attempt: number): number => Math.min(attempt * 100, 1000);
    const connection = new Redis(this.config.redisUrl, { ...options, retryStrategy });
    connection.on('error', (error) => this.logger.debug(error.message));
    this.connections.push(connection);
    return connection;
  }
}
