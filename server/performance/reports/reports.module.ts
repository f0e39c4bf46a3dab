import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { ReportsController } from './reports.controller';
import { ReportsReader } from './reports.reader';

@Module({
  imports: [ProjectsModule],
  controllers: [ReportsController],
  providers: [ReportsReader],
})
export class ReportsModule {}
