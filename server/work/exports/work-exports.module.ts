import { Module } from '@nestjs/common';
import { Exporter } from '../../platform/tables/exporter';
import { BugsModule } from '../bugs/bugs.module';
import { TasksModule } from '../tasks/tasks.module';
import { WorkExportsController } from './work-exports.controller';
import { WorkExportsReader } from './work-exports.reader';

@Module({
  imports: [TasksModule, BugsModule],
  controllers: [WorkExportsController],
  providers: [WorkExportsReader, Exporter],
})
export class WorkExportsModule {}
