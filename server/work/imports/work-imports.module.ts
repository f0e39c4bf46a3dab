import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { TasksModule } from '../tasks/tasks.module';
import { WeekGoalsModule } from '../week-goals/week-goals.module';
import { ImportWork } from './import-work';
import { ImportKind } from './import.kind';
import { PlanStore } from './storing/plan-store';
import { WorkImportsController } from './work-imports.controller';

@Module({
  imports: [ProjectsModule, TasksModule, WeekGoalsModule],
  controllers: [WorkImportsController],
  providers: [ImportKind, ImportWork, PlanStore],
})
export class WorkImportsModule {}
