import { Module } from '@nestjs/common';
import { CountryHolidaysController } from './country-holidays.controller';
import { HolidaysController } from './holidays.controller';
import { HolidaysReader } from './holidays.reader';
import { HolidaysService } from './holidays.service';

@Module({
  controllers: [CountryHolidaysController, HolidaysController],
  providers: [HolidaysReader, HolidaysService],
})
export class HolidaysModule {}
