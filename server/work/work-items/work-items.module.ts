import { Module } from '@nestjs/common';
import { BugsModule } from '../bugs/bugs.module';
import { WorkExportsModule } from '../exports/work-exports.module';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { WorkItemsSheet } from './work-items-sheet';
import { WorkItemsController } from './work-items.controller';
import { WorkItemsReader } from './work-items.reader';
import { WorkItemsService } from './work-items.service';

@Module({
  imports: [ProjectsModule, TasksModule, BugsModule, WorkExportsModule],
  controllers: [WorkItemsController],
  providers: [WorkItemsReader, WorkItemsService, WorkItemsSheet],
})
export class WorkItemsModule {}
