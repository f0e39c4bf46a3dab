import { Module } from '@nestjs/common';
import { BalancesReader } from './balances.reader';
import { QueueReader } from './queue.reader';
import { TimeRequestCreator } from './time-request-creator';
import { TimeRequestUpdater } from './time-request-updater';
import { TimeRequestsController } from './time-requests.controller';
import { TimeRequestsReader } from './time-requests.reader';

@Module({
  controllers: [TimeRequestsController],
  providers: [
    TimeRequestsReader,
    BalancesReader,
    QueueReader,
    TimeRequestCreator,
    TimeRequestUpdater,
  ],
})
export class TimeRequestsModule {}
