import { Module } from '@nestjs/common';
import { BugsModule } from '../bugs/bugs.module';
import { TasksModule } from '../tasks/tasks.module';
import { WorkExportsController } from './work-exports.controller';
import { WorkExportsReader } from './work-exports.reader';

@Module({
  imports: [TasksModule, BugsModule],
  controllers: [WorkExportsController],
  providers: [WorkExportsReader],
})
export class WorkExportsModule {}
