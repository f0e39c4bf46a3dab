import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module';
import { CalendarFeedsController } from './calendar-feeds.controller';
import { CalendarFeedsService } from './calendar-feeds.service';
import { FeedAccess } from './feed-access';

@Module({
  imports: [AuthModule],
  controllers: [CalendarFeedsController],
  providers: [CalendarFeedsService, FeedAccess],
  exports: [FeedAccess],
})
export class CalendarFeedsModule {}
