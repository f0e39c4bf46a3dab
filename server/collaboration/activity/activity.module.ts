import { Module } from '@nestjs/common';
import { BugsModule } from '../../work/bugs/bugs.module';
import { ActivityRecorder } from './activity-recorder';
import { ActivityController } from './activity.controller';
import { ActivityReader } from './activity.reader';

@Module({
  imports: [BugsModule],
  controllers: [ActivityController],
  providers: [ActivityReader, ActivityRecorder],
  exports: [ActivityRecorder],
})
export class ActivityModule {}
