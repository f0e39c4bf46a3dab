import { Module } from '@nestjs/common';
import { BlockersModule } from '../../work/blockers/blockers.module';
import { ProjectsModule } from '../../work/projects/projects.module';
import { RepeatsModule } from '../../work/repeats/repeats.module';
import { TasksModule } from '../../work/tasks/tasks.module';
import { WeekGoalsModule } from '../../work/week-goals/week-goals.module';
import { CarryGoal } from './carry-goal';
import { CloseWeek } from './close-week';
import { ClosedWeeksController } from './closed-weeks.controller';
import { ClosedWeeksReader } from './closed-weeks.reader';

@Module({
  imports: [ProjectsModule, WeekGoalsModule, TasksModule, BlockersModule, RepeatsModule],
  controllers: [ClosedWeeksController],
  providers: [ClosedWeeksReader, CloseWeek, CarryGoal],
})
export class ClosedWeeksModule {}
