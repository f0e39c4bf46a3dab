import { Module } from '@nestjs/common';
import { HistoryController } from './history.controller';
import { HistoryReader } from './history.reader';

@Module({
  controllers: [HistoryController],
  providers: [HistoryReader],
  exports: [HistoryReader],
})
export class HistoryModule {}
