import { Module } from '@nestjs/common';
import { TasksModule } from '../tasks/tasks.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { GoalBacklog } from './goal-backlog';
import { GoalTasksController } from './goal-tasks.controller';
import { GoalTasksReader } from './goal-tasks.reader';
import { MoveTask } from './move-task';
import { RemoveGoal } from './remove-goal';
import { ReviseGoal } from './revise-goal';
import { TargetGoal } from './target-goal';

/** What spans a goal and its tasks. Tasks depend on goals, so goals cannot do this themselves. */
@Module({
  imports: [WeekGoalsModule, TasksModule],
  controllers: [GoalTasksController],
  providers: [GoalTasksReader, ReviseGoal, RemoveGoal, MoveTask, TargetGoal, GoalBacklog],
  exports: [TargetGoal, GoalBacklog],
})
export class GoalTasksModule {}
