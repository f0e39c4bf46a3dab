import { Module } from '@nestjs/common';
import { AllowancesController } from './allowances.controller';
import { AllowancesReader } from './allowances.reader';
import { AllowancesService } from './allowances.service';

@Module({ controllers: [AllowancesController], providers: [AllowancesReader, AllowancesService] })
export class AllowancesModule {}
