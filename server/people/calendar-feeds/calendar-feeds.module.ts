import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module';
import { CalendarFeedsController } from './calendar-feeds.controller';
import { CalendarFeedsReader } from './calendar-feeds.reader';
import { CalendarFeedsService } from './calendar-feeds.service';
import { FeedAccess } from './feed-access';

@Module({
  imports: [AuthModule],
  controllers: [CalendarFeedsController],
  providers: [CalendarFeedsReader, CalendarFeedsService, FeedAccess],
  exports: [FeedAccess],
})
export class CalendarFeedsModule {}
