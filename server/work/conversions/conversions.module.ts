import { Module } from '@nestjs/common';
import { GoalTasksModule } from '../goal-tasks/goal-tasks.module';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { ConversionsController } from './conversions.controller';
import { ConversionsService } from './conversions.service';

@Module({
  imports: [ProjectsModule, TasksModule, GoalTasksModule],
  controllers: [ConversionsController],
  providers: [ConversionsService],
})
export class ConversionsModule {}
