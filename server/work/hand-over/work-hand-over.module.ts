import { Module } from '@nestjs/common';
import { BugsModule } from '../bugs/bugs.module';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { WorkHandOver } from './work-hand-over';

@Module({ imports: [ProjectsModule, TasksModule, BugsModule], providers: [WorkHandOver] })
export class WorkHandOverModule {}
