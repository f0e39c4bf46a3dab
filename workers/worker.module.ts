import { type DynamicModule, Module, type ModuleMetadata } from '@nestjs/common';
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
import type { AnyChannel } from '../server/platform/outbound/channel';
import { PlatformModule } from '../server/platform/platform.module';
import { Housekeeping } from './housekeeping/housekeeping';
import { Retention } from './housekeeping/retention';
import {
  ActivityProcessor,
  DiscordPostsProcessor,
  LinkMailsProcessor,
  NotificationsProcessor,
} from './queues/consumers';
import { CHANNELS, queueModules, type SendQueue } from './queues/queues';
import { sendProcessorFor } from './queues/send-processor';
import { Relay, SEND_CHANNELS } from './relay/relay';
import { SchedulesModule } from './schedules/schedules.module';
import { WorkerProfile } from './worker-profile';

/** Mail is sent only by a worker that has a mail server. */
function sendQueuesOf({ mail, workerQueues }: Config): SendQueue[] {
  return [
    ...(mail && workerQueues.includes('mail') ? (['mail-send'] as const) : []),
    ...(workerQueues.includes('discord') ? (['discord-post'] as const) : []),
  ];
}

function partsByQueue({ mail }: Config): Record<QueueName, ModuleMetadata> {
  const sending = mail ? [MailServer, MailOutages, MailChannel] : [];
  return {
    notifications: { providers: [NotificationsProcessor] },
    activity: { providers: [ActivityProcessor] },
    mail: { imports: [MailModule], providers: [LinkMailsProcessor, ...sending] },
    discord: { imports: [DiscordModule], providers: [DiscordPostsProcessor] },
    schedules: { imports: [SchedulesModule], providers: [Housekeeping, Retention] },
  };
}

@Module({
  imports: [ScheduleModule.forRoot(), ...queueModules(), DomainsModule],
  providers: [Relay, Heartbeat, { provide: NodeProfile, useClass: WorkerProfile }],
})
export class WorkerModule {
  static forRoot(config: Config): DynamicModule {
    const parts = config.workerQueues.map((queue) => partsByQueue(config)[queue]);
    const sendQueues = sendQueuesOf(config);
    return {
      module: WorkerModule,
      imports: [PlatformModule.forRoot(config), ...parts.flatMap(({ imports = [] }) => imports)],
      providers: [
        ...parts.flatMap(({ providers = [] }) => providers),
        ...sendQueues.map(sendProcessorFor),
        {
          provide: SEND_CHANNELS,
          inject: sendQueues.map((queue) => CHANNELS[queue]),
          useFactory: (...channels: AnyChannel[]) =>
            sendQueues.map((queue, index) => [queue, channels[index]]),
        },
      ],
    };
  }
}
