import { Module } from '@nestjs/common';
import { DashboardController } from './dashboard.controller';
import { DashboardReader } from './dashboard.reader';
import { MonthLocksReader } from './month-locks.reader';
import { MonthLocksService } from './month-locks.service';
import { MonthLocksController } from './month-locks.controller';

@Module({
  controllers: [DashboardController, MonthLocksController],
  providers: [DashboardReader, MonthLocksReader, MonthLocksService],
})
export class PayrollModule {}
