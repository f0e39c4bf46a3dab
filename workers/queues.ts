import { BullModule } from '@nestjs/bullmq';
import type { DynamicModule } from '@nestjs/common';
import { Config } from '../server/platform/config/config';
import { RedisConnections } from '../server/platform/redis/redis-connections';
import { tlsOptionsOf } from '../server/platform/redis/redis-options';
import { CONSUMERS } from '../server/platform/unit-of-work/domain-event';

export interface DeliveryJob {
  deliveryIds: number[];
}

/** To an operator it is part of `mail`. It is apart so that nothing waits for a mail server. */
export const SEND_QUEUE = 'mail-send';

export interface SendJob {
  mailId: number;
}

/** Likewise a part of `discord`. */
export const POST_QUEUE = 'discord-post';

export interface PostJob {
  projectId: string;
}

export const SCHEDULES_QUEUE = 'schedules';

export const RELAYED_QUEUES = [...CONSUMERS, SEND_QUEUE, POST_QUEUE] as const;
export type RelayedQueue = (typeof RELAYED_QUEUES)[number];
export type JobQueue = RelayedQueue | typeof SCHEDULES_QUEUE;

/** BullMQ only carries work to a free worker. Retries and attempts are PostgreSQL's business. */
export function queueModules(): DynamicModule[] {
  return [
    BullModule.forRootAsync({
      inject: [Config, RedisConnections],
      useFactory: ({ redisUrl }: Config, redis: RedisConnections) => ({
        prefix: redis.key('queue'),
        connection: { url: redisUrl, ...tlsOptionsOf(redisUrl), maxRetriesPerRequest: null },
        // A job that is kept would silently swallow the next one with its id.
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        streams: { events: { maxLen: 100 } },
      }),
    }),
    BullModule.registerQueue(...RELAYED_QUEUES.map((name) => ({ name }))),
  ];
}
