import { Module } from '@nestjs/common';
import { BugsModule } from '../bugs/bugs.module';
import { ProjectsModule } from '../projects/projects.module';
import { ReleaseItemsModule } from '../release-items/release-items.module';
import { RepeatHandOver } from '../repeats/repeat-hand-over';
import { TasksModule } from '../tasks/tasks.module';
import { WorkHandOver } from './work-hand-over';

@Module({
  imports: [ProjectsModule, TasksModule, BugsModule, ReleaseItemsModule],
  providers: [WorkHandOver, RepeatHandOver],
})
export class WorkHandOverModule {}
