import { Module } from '@nestjs/common';
import { CalendarFeedsModule } from '../../people/calendar-feeds/calendar-feeds.module';
import { CalendarController } from './calendar.controller';
import { CalendarReader } from './calendar.reader';

@Module({
  imports: [CalendarFeedsModule],
  controllers: [CalendarController],
  providers: [CalendarReader],
})
export class CalendarModule {}
