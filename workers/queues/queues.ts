import { BullModule } from '@nestjs/bullmq';
import type { DynamicModule } from '@nestjs/common';
import { DiscordChannel } from '../../server/integrations/discord/discord.channel';
import { MailChannel } from '../../server/integrations/mail/mail.channel';
import { Config } from '../../server/platform/config/config';
import { RedisConnections } from '../../server/platform/redis/redis-connections';
import { tlsOptionsOf } from '../../server/platform/redis/redis-options';
import { CONSUMERS } from '../../server/platform/unit-of-work/domain-event';

export interface DeliveryJob {
  deliveryIds: number[];
}

/** Each has a queue of its own, so that nothing else waits for its destination. */
export const CHANNELS = { 'mail-send': MailChannel, 'discord-post': DiscordChannel };
export type SendQueue = keyof typeof CHANNELS;

/** Mail is sent only by a worker that has a mail server. */
export function sendQueuesOf({ mail, workerQueues }: Config): SendQueue[] {
  return [
    ...(mail && workerQueues.includes('mail') ? (['mail-send'] as const) : []),
    ...(workerQueues.includes('discord') ? (['discord-post'] as const) : []),
  ];
}

export const SCHEDULES_QUEUE = 'schedules';

export const RELAYED_QUEUES = [...CONSUMERS, ...(Object.keys(CHANNELS) as SendQueue[])];
export type RelayedQueue = (typeof RELAYED_QUEUES)[number];
export type JobQueue = RelayedQueue | typeof SCHEDULES_QUEUE;

/** BullMQ only carries work to a free worker. Attempts and retries are kept in PostgreSQL. */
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
