import { Module } from '@nestjs/common';
import { WorkItemsService } from './work-items.service';
import { WorkItemsReader } from './work-items.reader';
import { WorkItemsController } from './work-items.controller';
import { WorkItemsSheet } from './work-items-sheet';
import { TasksModule } from '../tasks/tasks.module';
import { ProjectsModule } from '../projects/projects.module';
import { WorkExportsModule } from '../exports/work-exports.module';
import { BugsModule } from '../bugs/bugs.module';

@Module({
  imports: [ProjectsModule, TasksModule, BugsModule, WorkExportsModule],
  controllers: [WorkItemsController],
  providers: [WorkItemsReader, WorkItemsService, WorkItemsSheet],
})
export class WorkItemsModule {}
