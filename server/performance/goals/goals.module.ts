import { Module } from '@nestjs/common';
import { HistoryModule } from '../../work/history/history.module';
import { ProjectsModule } from '../../work/projects/projects.module';
import { ManagementGoalHandOver } from './goal-hand-over';
import { ManagementGoalHistoryController } from './goal-history.controller';
import { GoalLogsController } from './goal-logs.controller';
import { GoalLogsService } from './goal-logs.service';
import { ManagementGoalsController } from './goals.controller';
import { ManagementGoalsReader } from './goals.reader';
import { ManagementGoalsService } from './goals.service';

@Module({
  imports: [ProjectsModule, HistoryModule],
  controllers: [ManagementGoalsController, ManagementGoalHistoryController, GoalLogsController],
  providers: [
    ManagementGoalsReader,
    ManagementGoalsService,
    GoalLogsService,
    ManagementGoalHandOver,
  ],
})
export class ManagementGoalsModule {}
