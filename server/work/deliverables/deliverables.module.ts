import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { DeliverablesController } from './deliverables.controller';
import { DeliverablesReader } from './deliverables.reader';
import { ReviewDeliverable } from './review-deliverable';

@Module({
  imports: [ProjectsModule, TasksModule],
  controllers: [DeliverablesController],
  providers: [DeliverablesReader, ReviewDeliverable],
})
export class DeliverablesModule {}
