import { Module } from '@nestjs/common';
import { LeaveBalancesController } from './leave-balances.controller';
import { LeaveBalancesReader } from './leave-balances.reader';

@Module({ controllers: [LeaveBalancesController], providers: [LeaveBalancesReader] })
export class LeaveBalancesModule {}
