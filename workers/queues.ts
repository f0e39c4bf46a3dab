import { BullModule } from '@nestjs/bullmq';
import type { DynamicModule } from '@nestjs/common';
import { Config } from '../server/platform/config/config';
import { CONSUMERS } from '../server/platform/unit-of-work/domain-event';

export interface DeliveryJob {
  deliveryId: number;
}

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
    BullModule.registerQueue(...CONSUMERS.map((name) => ({ name }))),
  ];
}
