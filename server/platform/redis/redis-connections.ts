import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Redis, type RedisOptions } from 'ioredis';
import { Config } from '../config/config';
import { StudioIdentity } from '../identity/studio-identity';
import { redisKeyOf, tlsOptionsOf } from './redis-options';

const FIRST_CONNECT_WAIT_MS = 2000;
const COMMAND_TIMEOUT_MS = 1000;

/** Redis only speeds things up here, so its failures are logged and never thrown at a request. */
@Injectable()
export class RedisConnections implements OnModuleInit, OnApplicationShutdown {
  private readonly logger = new Logger('Redis');
  private readonly connections: Redis[] = [];
  /** The channels that each subscriber has asked for, whether or not Redis allowed it. */
  private readonly subscriptions = new Map<Redis, Set<string>>();
  private connectionError?: Error;

  /** Fails at once while Redis is away, instead of queueing. */
  readonly commands: Redis;

  /**
   * The part of a client that socket.io's adapter and emitter publish through. It swallows failures,
   * since the adapter leaves the promise of a publish unhandled.
   */
  readonly publisher = {
    publish: (channel: string, message: string | Buffer): void =>
      void this.commands.publish(channel, message).catch(() => null),
    on: (): void => undefined,
    off: (): void => undefined,
  };

  constructor(
    private readonly config: Config,
    private readonly studio: StudioIdentity,
  ) {
    this.commands = this.open({ enableOfflineQueue: false, commandTimeout: COMMAND_TIMEOUT_MS });
    this.commands.once('error', (error) => this.logger.warn(`Unreachable: ${error.message}`));
    this.commands.on('error', (error) => (this.connectionError = error));
    this.commands.on('ready', () => {
      this.connectionError = undefined;
      this.commands.once('reconnecting', () => this.logger.warn('Connection lost; retrying'));
    });
  }

  get isReady(): boolean {
    return this.commands.status === 'ready';
  }

  /**
   * Rejects with the reason unless Redis does all that Weekline needs of it. Subscribing again also
   * mends a subscription that was refused, once the user has been given the right.
   */
  async check(): Promise<void> {
    if (!this.isReady) throw this.connectionError ?? new Error('The connection is closed');
    const key = this.key('check');
    const timeout = sleep(COMMAND_TIMEOUT_MS, undefined, { ref: false }).then(() => {
      throw new Error('There was no answer within a second');
    });
    const checks = [
      // As BullMQ does: a script that writes, which a replica or a full Redis refuses too.
      this.commands.eval("return redis.call('SET', KEYS[1], '', 'EX', 10)", 1, key),
      // BullMQ takes no job before it has read the server's version.
      this.commands.info('server'),
      this.commands.publish(key, ''),
      ...[...this.subscriptions]
        .filter(([subscriber, channels]) => subscriber.status === 'ready' && channels.size > 0)
        .map(([subscriber, channels]) => subscriber.subscribe(...channels)),
    ];
    await Promise.race([timeout, Promise.all(checks)]);
  }

  /** Names a key or channel of this studio. */
  key(name: string): string {
    return redisKeyOf(this.config, this.studio, name);
  }

  /** Waits for Redis however long it takes, and subscribes again after an outage. */
  openSubscriber(): Redis {
    const subscriber = this.open({ maxRetriesPerRequest: null });
    const channels = new Set<string>();
    this.subscriptions.set(subscriber, channels);
    const send = subscriber.sendCommand.bind(subscriber);
    // socket.io's adapter drops these promises too, and they reject when the connection is closed.
    subscriber.sendCommand = (command, stream) => {
      command.promise.catch(() => undefined);
      if (command.name === 'subscribe') command.args.forEach((name) => channels.add(String(name)));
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
    const { redisUrl } = this.config;
    const connection = new Redis(redisUrl, {
      ...options,
      ...tlsOptionsOf(redisUrl),
      retryStrategy,
    });
    connection.on('error', (error) => this.logger.debug(error.message));
    this.connections.push(connection);
    return connection;
  }
}
