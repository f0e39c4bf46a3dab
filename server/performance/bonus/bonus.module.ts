import { Module } from '@nestjs/common';
import { BonusController } from './bonus.controller';
import { BonusReader } from './bonus.reader';
import { BonusService } from './bonus.service';

@Module({
  controllers: [BonusController],
  providers: [BonusReader, BonusService],
})
export class BonusModule {}
