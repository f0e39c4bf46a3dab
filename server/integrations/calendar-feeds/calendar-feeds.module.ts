import { Module } from '@nestjs/common';
import { AuthModule } from '../../people/auth/auth.module';
import { CalendarFeedsController } from './calendar-feeds.controller';
import { CalendarFeedsReader } from './calendar-feeds.reader';
import { CalendarFeedsService } from './calendar-feeds.service';
import { CalendarController } from './calendar.controller';
import { FeedAccess } from './feed-access';

@Module({
  imports: [AuthModule],
  controllers: [CalendarFeedsController, CalendarController],
  providers: [CalendarFeedsReader, CalendarFeedsService, FeedAccess],
})
export class CalendarFeedsModule {}
