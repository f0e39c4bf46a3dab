import { type DynamicModule, Module } from '@nestjs/common';
import { ScheduleModule } from '@nestjs/schedule';
import { ActivityModule } from '../server/collaboration/activity/activity.module';
import { FilesModule } from '../server/collaboration/files/files.module';
import { MailSender } from '../server/collaboration/mail/mail-sender';
import { MailModule } from '../server/collaboration/mail/mail.module';
import { NotificationsModule } from '../server/collaboration/notifications/notifications.module';
import type { Config } from '../server/platform/config/config';
import { MailServer } from '../server/platform/mail/mail-server';
import { PlatformModule } from '../server/platform/platform.module';
import { ActivityProcessor } from './activity/activity.processor';
import { FileSweep } from './files/file-sweep';
import { LinkMailsProcessor } from './mail/link-mails.processor';
import { SendProcessor } from './mail/send.processor';
import { NotificationsProcessor } from './notifications/notifications.processor';
import { queueModules } from './queues';
import { Relay } from './relay/relay';
import { SchedulesModule } from './schedules/schedules.module';

@Module({
  imports: [
    ScheduleModule.forRoot(),
    ...queueModules(),
    ActivityModule,
    NotificationsModule,
    MailModule,
    FilesModule,
    SchedulesModule,
  ],
  providers: [Relay, ActivityProcessor, NotificationsProcessor, LinkMailsProcessor, FileSweep],
})
export class WorkerModule {
  static forRoot(config: Config): DynamicModule {
    return {
      module: WorkerModule,
      imports: [PlatformModule.forRoot(config)],
      providers: config.mail ? [MailServer, MailSender, SendProcessor] : [],
    };
  }
}
