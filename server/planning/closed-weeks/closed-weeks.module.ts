import { Module } from '@nestjs/common';
import { CarriedGoalsModule } from '../../work/carried-goals/carried-goals.module';
import { ProjectsModule } from '../../work/projects/projects.module';
import { TasksModule } from '../../work/tasks/tasks.module';
import { WeekGoalsModule } from '../../work/week-goals/week-goals.module';
import { CloseWeek } from './close-week';
import { ClosedWeeksController } from './closed-weeks.controller';
import { ClosedWeeksReader } from './closed-weeks.reader';
import { WeekKind } from './week.kind';

@Module({
  imports: [ProjectsModule, WeekGoalsModule, TasksModule, CarriedGoalsModule],
  controllers: [ClosedWeeksController],
  providers: [WeekKind, ClosedWeeksReader, CloseWeek],
  exports: [ClosedWeeksReader],
})
export class ClosedWeeksModule {}
