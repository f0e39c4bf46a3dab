import { Module } from '@nestjs/common';
import { PaymentsController } from './payments.controller';
import { PaymentsReader } from './payments.reader';
import { PaymentsService } from './payments.service';

@Module({
  controllers: [PaymentsController],
  providers: [PaymentsReader, PaymentsService],
})
export class PaymentsModule {}
