import { Module } from '@nestjs/common';
import { ReportsController } from './reports.controller';
import { ReportsReader } from './reports.reader';

@Module({
  controllers: [ReportsController],
  providers: [ReportsReader],
})
export class ReportsModule {}
