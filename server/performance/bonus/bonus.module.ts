import { Module } from '@nestjs/common';
import { BonusController } from './bonus.controller';
import { BonusKind } from './bonus.kind';
import { BonusReader } from './bonus.reader';
import { BonusService } from './bonus.service';

@Module({
  controllers: [BonusController],
  providers: [BonusKind, BonusReader, BonusService],
})
export class BonusModule {}
