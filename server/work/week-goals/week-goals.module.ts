import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { GoalInWeek } from './goal-in-week';
import { WeekGoalsController } from './week-goals.controller';
import { WeekGoalsReader } from './week-goals.reader';
import { WeekGoalsService } from './week-goals.service';

@Module({
  imports: [ProjectsModule],
  controllers: [WeekGoalsController],
  providers: [WeekGoalsReader, WeekGoalsService, GoalInWeek],
  exports: [WeekGoalsReader, WeekGoalsService, GoalInWeek],
})
export class WeekGoalsModule {}
