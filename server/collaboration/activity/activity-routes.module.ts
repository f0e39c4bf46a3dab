import { Module } from '@nestjs/common';
import { ActivityController } from './activity.controller';
import { ActivityReader } from './activity.reader';

/** Apart from `ActivityModule`, which is all that a worker needs. */
@Module({
  controllers: [ActivityController],
  providers: [ActivityReader],
})
export class ActivityRoutesModule {}
