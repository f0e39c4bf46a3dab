import { Module } from '@nestjs/common';
import { historyController } from '../../records/history/history.controller';
import { TasksModule } from '../tasks/tasks.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { GoalTasksController } from './goal-tasks.controller';
import { GoalTasksReader } from './goal-tasks.reader';
import { GoalTasksService } from './goal-tasks.service';
import { GoalKind } from './goal.kind';

/** What spans a goal and its tasks. Tasks depend on goals, so goals cannot do this themselves. */
@Module({
  imports: [WeekGoalsModule, TasksModule],
  controllers: [GoalTasksController, historyController('goal', 'v1/week-goals', 'weekly goal')],
  providers: [GoalKind, GoalTasksReader, GoalTasksService],
  exports: [GoalTasksService],
})
export class GoalTasksModule {}
