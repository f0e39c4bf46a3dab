import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { TasksModule } from '../../work/tasks/tasks.module';
import { ActivityLogEntity } from './activity-log.entity';
import { ActivityRecorder } from './activity-recorder';
import { ActivityController } from './activity.controller';
import { ActivityReader } from './activity.reader';

@Module({
  imports: [TypeOrmModule.forFeature([ActivityLogEntity]), TasksModule],
  controllers: [ActivityController],
  providers: [ActivityReader, ActivityRecorder],
  exports: [ActivityRecorder],
})
export class ActivityModule {}
