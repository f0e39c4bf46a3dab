import { Module } from '@nestjs/common';
import { BugsModule } from '../bugs/bugs.module';
import { ProjectsModule } from '../projects/projects.module';
import { ReleasesModule } from '../releases/releases.module';
import { RepeatHandOver } from '../repeats/repeat-hand-over';
import { TasksModule } from '../tasks/tasks.module';
import { WorkHandOver } from './work-hand-over';

@Module({
  imports: [ProjectsModule, TasksModule, BugsModule, ReleasesModule],
  providers: [WorkHandOver, RepeatHandOver],
})
export class WorkHandOverModule {}
