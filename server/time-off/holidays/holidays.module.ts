import { Module } from '@nestjs/common';
import { CountryHolidaysController } from './country-holidays.controller';
import { HolidayKind } from './holiday.kind';
import { HolidaysController } from './holidays.controller';
import { HolidaysService } from './holidays.service';

@Module({
  controllers: [CountryHolidaysController, HolidaysController],
  providers: [HolidayKind, HolidaysService],
})
export class HolidaysModule {}
