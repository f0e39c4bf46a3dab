import { Module } from '@nestjs/common';
import { RecordAudiences } from '../../platform/realtime/record-audiences';
import { RecordsController } from './records.controller';
import { WorkRecordAudiences } from './work-record-audiences';

@Module({
  controllers: [RecordsController],
  providers: [{ provide: RecordAudiences, useClass: WorkRecordAudiences }],
  exports: [RecordAudiences],
})
export class RecordsModule {}
