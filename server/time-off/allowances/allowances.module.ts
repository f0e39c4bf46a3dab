import { Module } from '@nestjs/common';
import { AllowanceKind } from './allowance.kind';
import { AllowancesController } from './allowances.controller';
import { AllowancesService } from './allowances.service';

@Module({
  controllers: [AllowancesController],
  providers: [AllowanceKind, AllowancesService],
})
export class AllowancesModule {}
