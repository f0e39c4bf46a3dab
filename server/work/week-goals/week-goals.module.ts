import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProjectsModule } from '../projects/projects.module';
import { GoalInWeek } from './goal-in-week';
import { WeekGoalEntity } from './week-goal.entity';
import { WeekGoalsController } from './week-goals.controller';
import { WeekGoalsReader } from './week-goals.reader';
import { WeekGoalsService } from './week-goals.service';

@Module({
  imports: [TypeOrmModule.forFeature([WeekGoalEntity]), ProjectsModule],
  controllers: [WeekGoalsController],
  providers: [WeekGoalsReader, WeekGoalsService, GoalInWeek],
  exports: [WeekGoalsReader, WeekGoalsService, GoalInWeek],
})
export class WeekGoalsModule {}
