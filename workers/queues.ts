import { BullModule } from '@nestjs/bullmq';
import type { DynamicModule } from '@nestjs/common';
import { Config } from '../server/platform/config/config';
import { CONSUMERS } from '../server/platform/unit-of-work/domain-event';

export interface DeliveryJob {
  deliveryId: number;
}

export const SEND_QUEUE = 'mail-send';

export interface SendJob {
  mailId: number;
}

export const QUEUES = [...CONSUMERS, SEND_QUEUE] as const;
export type QueueName = (typeof QUEUES)[number];

/** A dead worker's jobs are handed on quickly. Should it be alive after all, at worst a mail goes twice. */
export const WORKER_OPTIONS = { concurrency: 4, lockDuration: 10_000, stalledInterval: 5000 };

/** BullMQ only carries work to a free worker. Retries and attempts are PostgreSQL's business. */
export function queueModules(): DynamicModule[] {
  return [
    BullModule.forRootAsync({
      inject: [Config],
      useFactory: (config: Config) => ({
        prefix: `${config.redisPrefix}:queue`,
        connection: { url: config.redisUrl, maxRetriesPerRequest: null },
        // A job that is kept would silently swallow the next one with its id.
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        streams: { events: { maxLen: 100 } },
      }),
    }),
    BullModule.registerQueue(...QUEUES.map((name) => ({ name }))),
  ];
}
