import { Module } from '@nestjs/common';
import { Exporter } from '../../platform/tables/exporter';
import { PaymentsController } from './payments.controller';
import { PaymentsReader } from './payments.reader';
import { PaymentsService } from './payments.service';

@Module({
  controllers: [PaymentsController],
  providers: [PaymentsReader, PaymentsService, Exporter],
})
export class PaymentsModule {}
