import { Module } from '@nestjs/common';
import { QuotasReader } from './quotas.reader';
import { RangesReader } from './ranges.reader';
import { TimeHandOver } from './time-hand-over';
import { TimeRequestCreator } from './time-request-creator';
import { TimeRequestRemover } from './time-request-remover';
import { TimeRequestUpdater } from './time-request-updater';
import { TimeRequestKind } from './time-request.kind';
import { TimeRequestsController } from './time-requests.controller';
import { TimeRequestsReader } from './time-requests.reader';

@Module({
  controllers: [TimeRequestsController],
  providers: [
    TimeRequestKind,
    TimeHandOver,
    TimeRequestsReader,
    QuotasReader,
    RangesReader,
    TimeRequestCreator,
    TimeRequestUpdater,
    TimeRequestRemover,
  ],
})
export class TimeRequestsModule {}
