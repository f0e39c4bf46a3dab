import { type DynamicModule, Module } from '@nestjs/common';
import { ScheduleModule } from '@nestjs/schedule';
import { ActivityModule } from '../server/collaboration/activity/activity.module';
import type { Config } from '../server/platform/config/config';
import { PlatformModule } from '../server/platform/platform.module';
import { ActivityProcessor } from './activity/activity.processor';
import { queueModules } from './queues';
import { Relay } from './relay/relay';

@Module({
  imports: [ScheduleModule.forRoot(), ...queueModules(), ActivityModule],
  providers: [Relay, ActivityProcessor],
})
export class WorkerModule {
  static forRoot(config: Config): DynamicModule {
    return { module: WorkerModule, imports: [PlatformModule.forRoot(config)] };
  }
}
