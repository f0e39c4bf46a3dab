import { Module } from '@nestjs/common';
import { CostRateKind } from './cost-rate.kind';
import { CostRatesController } from './cost-rates.controller';
import { CostRatesReader } from './cost-rates.reader';
import { CostRatesService } from './cost-rates.service';

@Module({
  controllers: [CostRatesController],
  providers: [CostRateKind, CostRatesReader, CostRatesService],
})
export class CostRatesModule {}
