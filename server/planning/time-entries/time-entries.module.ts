import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { TimeEntriesController } from './time-entries.controller';
import { TimeEntriesReader } from './time-entries.reader';
import { TimeEntriesService } from './time-entries.service';
import { TimeEntryKind } from './time-entry.kind';

@Module({
  imports: [ProjectsModule],
  controllers: [TimeEntriesController],
  providers: [TimeEntryKind, TimeEntriesReader, TimeEntriesService],
})
export class TimeEntriesModule {}
