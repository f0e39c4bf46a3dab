import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { ManagementGoalHandOver } from './goal-hand-over';
import { ManagementGoalHistoryController } from './goal-history.controller';
import { GoalLogsController } from './goal-logs.controller';
import { GoalLogsService } from './goal-logs.service';
import { ManagementGoalKind } from './management-goal.kind';
import { ManagementGoalsController } from './goals.controller';
import { ManagementGoalsReader } from './goals.reader';
import { ManagementGoalsService } from './goals.service';

@Module({
  imports: [ProjectsModule],
  controllers: [ManagementGoalsController, ManagementGoalHistoryController, GoalLogsController],
  providers: [
    ManagementGoalKind,
    ManagementGoalsReader,
    ManagementGoalsService,
    GoalLogsService,
    ManagementGoalHandOver,
  ],
})
export class ManagementGoalsModule {}
