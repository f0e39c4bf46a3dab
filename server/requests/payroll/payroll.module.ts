import { Module } from '@nestjs/common';
import { Exporter } from '../../platform/tables/exporter';
import { DashboardController } from './dashboard.controller';
import { DashboardReader } from './dashboard.reader';
import { MonthLocks } from './month-locks';
import { MonthLocksController } from './month-locks.controller';

@Module({
  controllers: [DashboardController, MonthLocksController],
  providers: [DashboardReader, MonthLocks, Exporter],
})
export class PayrollModule {}
