import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { DeliverableKind } from './deliverable.kind';
import { DeliverablesController } from './deliverables.controller';
import { DeliverablesReader } from './deliverables.reader';
import { ReviewDeliverable } from './review-deliverable';

@Module({
  imports: [ProjectsModule, TasksModule],
  controllers: [DeliverablesController],
  providers: [DeliverableKind, DeliverablesReader, ReviewDeliverable],
})
export class DeliverablesModule {}
