import { Module } from '@nestjs/common';
import { historyController } from '../../records/history/history.controller';
import { TasksModule } from '../tasks/tasks.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { GoalBacklog } from './goal-backlog';
import { GoalTasksController } from './goal-tasks.controller';
import { GoalTasksReader } from './goal-tasks.reader';
import { GoalKind } from './goal.kind';
import { MoveTask } from './move-task';
import { RemoveGoal } from './remove-goal';
import { ReviseGoal } from './revise-goal';
import { TargetGoal } from './target-goal';

/** What spans a goal and its tasks. Tasks depend on goals, so goals cannot do this themselves. */
@Module({
  imports: [WeekGoalsModule, TasksModule],
  controllers: [GoalTasksController, historyController('goal', 'v1/week-goals', 'weekly goal')],
  providers: [GoalKind, GoalTasksReader, ReviseGoal, RemoveGoal, MoveTask, TargetGoal, GoalBacklog],
  exports: [TargetGoal, GoalBacklog],
})
export class GoalTasksModule {}
