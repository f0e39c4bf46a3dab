import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { TimesheetKind } from './timesheet.kind';
import { TimesheetsController } from './timesheets.controller';
import { TimesheetsReader } from './timesheets.reader';
import { TimesheetsService } from './timesheets.service';

@Module({
  imports: [ProjectsModule],
  controllers: [TimesheetsController],
  providers: [TimesheetKind, TimesheetsReader, TimesheetsService],
})
export class TimesheetsModule {}
