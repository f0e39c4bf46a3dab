import { Module } from '@nestjs/common';
import { GoalTasksModule } from '../goal-tasks/goal-tasks.module';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { ConversionsController } from './conversions.controller';
import { ConvertBugToTask } from './convert-bug-to-task';
import { ConvertTaskToBug } from './convert-task-to-bug';

@Module({
  imports: [ProjectsModule, TasksModule, GoalTasksModule],
  controllers: [ConversionsController],
  providers: [ConvertTaskToBug, ConvertBugToTask],
})
export class ConversionsModule {}
