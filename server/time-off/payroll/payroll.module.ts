import { Module } from '@nestjs/common';
import { DashboardController } from './dashboard.controller';
import { DashboardReader } from './dashboard.reader';
import { LockedMonthKind } from './locked-month.kind';
import { MonthLocksController } from './month-locks.controller';
import { MonthLocksService } from './month-locks.service';

@Module({
  controllers: [DashboardController, MonthLocksController],
  providers: [LockedMonthKind, DashboardReader, MonthLocksService],
})
export class PayrollModule {}
