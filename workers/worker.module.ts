import { type DynamicModule, Module, type ModuleMetadata } from '@nestjs/common';
import { ScheduleModule } from '@nestjs/schedule';
import { ActivityModule } from '../server/collaboration/activity/activity.module';
import { DiscordModule } from '../server/collaboration/discord/discord.module';
import { FilesModule } from '../server/collaboration/files/files.module';
import { MailSender } from '../server/collaboration/mail/mail-sender';
import { MailModule } from '../server/collaboration/mail/mail.module';
import { NotificationsModule } from '../server/collaboration/notifications/notifications.module';
import type { QueueName } from '../server/contract/operations';
import type { Config } from '../server/platform/config/config';
import { Heartbeat, NodeProfile } from '../server/platform/health/heartbeat';
import { MailOutages } from '../server/platform/mail/mail-outages';
import { MailServer } from '../server/platform/mail/mail-server';
import { PlatformModule } from '../server/platform/platform.module';
import { ActivityProcessor } from './activity/activity.processor';
import { NewsProcessor } from './discord/news.processor';
import { PostRelay } from './discord/post-relay';
import { PostProcessor } from './discord/post.processor';
import { HousekeepingModule } from './housekeeping/housekeeping.module';
import { LinkMailsProcessor } from './mail/link-mails.processor';
import { SendProcessor } from './mail/send.processor';
import { NotificationsProcessor } from './notifications/notifications.processor';
import { queueModules } from './queues';
import { Relay } from './relay/relay';
import { SchedulesModule } from './schedules/schedules.module';
import { WorkerProfile } from './worker-profile';

function partsByQueue({ mail }: Config): Record<QueueName, ModuleMetadata> {
  const sending = mail ? [MailServer, MailOutages, MailSender, SendProcessor] : [];
  return {
    notifications: { imports: [NotificationsModule], providers: [NotificationsProcessor] },
    activity: { imports: [ActivityModule], providers: [ActivityProcessor] },
    mail: { imports: [MailModule], providers: [LinkMailsProcessor, ...sending] },
    discord: { imports: [DiscordModule], providers: [NewsProcessor, PostRelay, PostProcessor] },
    schedules: { imports: [SchedulesModule, HousekeepingModule] },
  };
}

@Module({
  // Whatever the queues: most domains need the `FileLinks` that `FilesModule` provides.
  imports: [ScheduleModule.forRoot(), ...queueModules(), FilesModule],
  providers: [Relay, Heartbeat, { provide: NodeProfile, useClass: WorkerProfile }],
})
export class WorkerModule {
  static forRoot(config: Config): DynamicModule {
    const parts = config.workerQueues.map((queue) => partsByQueue(config)[queue]);
    return {
      module: WorkerModule,
      imports: [PlatformModule.forRoot(config), ...parts.flatMap(({ imports = [] }) => imports)],
      providers: parts.flatMap(({ providers = [] }) => providers),
    };
  }
}
