import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { ProcessHandOver } from './process-hand-over';
import { ProcessRunner } from './process-runner';
import { ProcessKind } from './process.kind';
import { ProcessesController } from './processes.controller';
import { ProcessesReader } from './processes.reader';
import { ProcessesService } from './processes.service';

@Module({
  imports: [ProjectsModule, WeekGoalsModule, TasksModule],
  controllers: [ProcessesController],
  providers: [ProcessKind, ProcessesReader, ProcessesService, ProcessRunner, ProcessHandOver],
})
export class ProcessesModule {}
