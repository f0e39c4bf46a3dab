import { Module } from '@nestjs/common';
import { OwnWeekController } from './own-week.controller';
import { OwnWeekReader } from './own-week.reader';
import { TimesheetReminder } from './timesheet-reminder';

@Module({ controllers: [OwnWeekController], providers: [OwnWeekReader, TimesheetReminder] })
export class OwnWeekModule {}
