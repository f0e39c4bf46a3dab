import { Module } from '@nestjs/common';
import { Exporter } from '../../platform/tables/exporter';
import { BonusController } from './bonus.controller';
import { BonusReader } from './bonus.reader';
import { BonusService } from './bonus.service';

@Module({
  controllers: [BonusController],
  providers: [BonusReader, BonusService, Exporter],
})
export class BonusModule {}
