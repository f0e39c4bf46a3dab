import { Module } from '@nestjs/common';
import { BugsModule } from '../bugs/bugs.module';
import { TasksModule } from '../tasks/tasks.module';
import { ExportKind } from './export.kind';
import { WorkExportsController } from './work-exports.controller';
import { WorkExportsReader } from './work-exports.reader';

@Module({
  imports: [TasksModule, BugsModule],
  controllers: [WorkExportsController],
  providers: [ExportKind, WorkExportsReader],
  exports: [WorkExportsReader],
})
export class WorkExportsModule {}
