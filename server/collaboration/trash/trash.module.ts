import { Module } from '@nestjs/common';
import { BlockersModule } from '../../work/blockers/blockers.module';
import { FeaturesModule } from '../../work/features/features.module';
import { GoalTasksModule } from '../../work/goal-tasks/goal-tasks.module';
import { ProjectsModule } from '../../work/projects/projects.module';
import { TasksModule } from '../../work/tasks/tasks.module';
import { WeekGoalsModule } from '../../work/week-goals/week-goals.module';
import { Restore } from './restore';
import { RestorePlans } from './restore-plans';
import { RestoreBugsAndBlockers } from './restore-bugs-and-blockers';
import { TrashController } from './trash.controller';
import { TrashReader } from './trash.reader';

@Module({
  imports: [
    ProjectsModule,
    WeekGoalsModule,
    TasksModule,
    GoalTasksModule,
    FeaturesModule,
    BlockersModule,
  ],
  controllers: [TrashController],
  providers: [TrashReader, Restore, RestorePlans, RestoreBugsAndBlockers],
})
export class TrashModule {}
