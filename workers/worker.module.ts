import { type DynamicModule, Module } from '@nestjs/common';
import { ScheduleModule } from '@nestjs/schedule';
import { ActivityModule } from '../server/collaboration/activity/activity.module';
import { FilesModule } from '../server/collaboration/files/files.module';
import { NotificationsModule } from '../server/collaboration/notifications/notifications.module';
import type { Config } from '../server/platform/config/config';
import { PlatformModule } from '../server/platform/platform.module';
import { ActivityProcessor } from './activity/activity.processor';
import { FileSweep } from './files/file-sweep';
import { NotificationsProcessor } from './notifications/notifications.processor';
import { queueModules } from './queues';
import { Relay } from './relay/relay';

@Module({
  imports: [
    ScheduleModule.forRoot(),
    ...queueModules(),
    ActivityModule,
    NotificationsModule,
    FilesModule,
  ],
  providers: [Relay, ActivityProcessor, NotificationsProcessor, FileSweep],
})
export class WorkerModule {
  static forRoot(config: Config): DynamicModule {
    return { module: WorkerModule, imports: [PlatformModule.forRoot(config)] };
  }
}
