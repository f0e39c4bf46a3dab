import { Module } from '@nestjs/common';
import { FeaturesModule } from '../features/features.module';
import { GoalTasksModule } from '../goal-tasks/goal-tasks.module';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { ConversionsController } from './conversions.controller';
import { ConvertBugToTask } from './convert-bug-to-task';
import { ConvertTaskToBug } from './convert-task-to-bug';

@Module({
  imports: [ProjectsModule, WeekGoalsModule, TasksModule, GoalTasksModule, FeaturesModule],
  controllers: [ConversionsController],
  providers: [ConvertTaskToBug, ConvertBugToTask],
})
export class ConversionsModule {}
