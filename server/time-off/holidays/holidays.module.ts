import { Module } from '@nestjs/common';
import { HolidaysController } from './holidays.controller';
import { HolidaysReader } from './holidays.reader';
import { HolidaysService } from './holidays.service';

@Module({ controllers: [HolidaysController], providers: [HolidaysReader, HolidaysService] })
export class HolidaysModule {}
