import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DashboardController } from './dashboard.controller';
import { DashboardReader } from './dashboard.reader';
import { MonthLocksReader } from './month-locks.reader';
import { MonthLocksService } from './month-locks.service';
import { PayrollLineEntity } from './payroll-line.entity';
import { LockedMonthEntity } from './locked-month.entity';
import { MonthLocksController } from './month-locks.controller';

@Module({
  imports: [TypeOrmModule.forFeature([LockedMonthEntity, PayrollLineEntity])],
  controllers: [DashboardController, MonthLocksController],
  providers: [DashboardReader, MonthLocksReader, MonthLocksService],
})
export class PayrollModule {}
