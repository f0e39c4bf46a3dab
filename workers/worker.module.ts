import { BullModule } from '@nestjs/bullmq';
import { type DynamicModule, Module, type ModuleMetadata } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import type { QueueName } from '../server/contract/operations';
import { DomainsModule } from '../server/domains.module';
import { DiscordModule } from '../server/integrations/discord/discord.module';
import { MailChannel } from '../server/integrations/mail/mail.channel';
import { MailModule } from '../server/integrations/mail/mail.module';
import type { Config } from '../server/platform/config/config';
import { Heartbeat, NodeProfile } from '../server/platform/health/heartbeat';
import { MailOutages } from '../server/platform/mail/mail-outages';
import { MailServer } from '../server/platform/mail/mail-server';
import { PlatformModule } from '../server/platform/platform.module';
import { Housekeeping } from './housekeeping/housekeeping';
import { Retention } from './housekeeping/retention';
import {
  ActivityProcessor,
  DiscordPostsProcessor,
  LinkMailsProcessor,
  NotificationsProcessor,
} from './queues/consumers';
import { queueModules, SCHEDULES_QUEUE, sendQueuesOf } from './queues/queues';
import { sendProcessorFor } from './queues/send-processor';
import { Relay } from './relay/relay';
import { ScheduleProcessor } from './schedules/schedule.processor';
import { Schedules } from './schedules/schedules';
import { Ticker } from './schedules/ticker';
import { WorkerProfile } from './worker-profile';

function partsByQueue({ mail }: Config): Record<QueueName, ModuleMetadata> {
  const sending = mail ? [MailServer, MailOutages, MailChannel] : [];
  return {
    notifications: { providers: [NotificationsProcessor] },
    activity: { providers: [ActivityProcessor] },
    mail: { imports: [MailModule], providers: [LinkMailsProcessor, ...sending] },
    discord: { imports: [DiscordModule], providers: [DiscordPostsProcessor] },
    schedules: {
      imports: [DiscoveryModule, BullModule.registerQueue({ name: SCHEDULES_QUEUE })],
      providers: [Schedules, Ticker, ScheduleProcessor, Housekeeping, Retention],
    },
  };
}

@Module({
  imports: [ScheduleModule.forRoot(), ...queueModules(), DomainsModule],
  providers: [Relay, Heartbeat, { provide: NodeProfile, useClass: WorkerProfile }],
})
export class WorkerModule {
  static forRoot(config: Config): DynamicModule {
    const parts = config.workerQueues.map((queue) => partsByQueue(config)[queue]);
    return {
      module: WorkerModule,
      imports: [PlatformModule.forRoot(config), ...parts.flatMap(({ imports = [] }) => imports)],
      providers: [
        ...parts.flatMap(({ providers = [] }) => providers),
        ...sendQueuesOf(config).map(sendProcessorFor),
      ],
    };
  }
}
