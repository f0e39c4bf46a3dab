import { Module } from '@nestjs/common';
import { AllowanceKind } from './allowance.kind';
import { AllowancesController } from './allowances.controller';
import { AllowancesReader } from './allowances.reader';
import { AllowancesService } from './allowances.service';

@Module({
  controllers: [AllowancesController],
  providers: [AllowanceKind, AllowancesReader, AllowancesService],
})
export class AllowancesModule {}
