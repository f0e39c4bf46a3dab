import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { ClientReportKind } from './client-report.kind';
import { ClientReportsController } from './client-reports.controller';
import { ClientReportsReader } from './client-reports.reader';
import { ClientReportsService } from './client-reports.service';

@Module({
  imports: [ProjectsModule],
  controllers: [ClientReportsController],
  providers: [ClientReportKind, ClientReportsReader, ClientReportsService],
})
export class ClientReportsModule {}
