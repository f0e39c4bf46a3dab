import { Module } from '@nestjs/common';
import { PaymentRequestKind } from './payment.kind';
import { PaymentsController } from './payments.controller';
import { PaymentsReader } from './payments.reader';
import { PaymentsService } from './payments.service';

@Module({
  controllers: [PaymentsController],
  providers: [PaymentRequestKind, PaymentsReader, PaymentsService],
})
export class PaymentsModule {}
