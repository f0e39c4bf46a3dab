import { Global, Module } from '@nestjs/common';
import { DatedChanges } from '../../people/dated-changes/dated-changes';
import { DatedChangesService } from './dated-changes.service';

/** Global, since `people` needs it and may not import `time-off`. */
@Global()
@Module({
  providers: [{ provide: DatedChanges, useClass: DatedChangesService }],
  exports: [DatedChanges],
})
export class DatedChangesModule {}
