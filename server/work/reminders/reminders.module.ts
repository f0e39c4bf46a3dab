import { Module } from '@nestjs/common';
import { ReminderSchedule } from './reminder-schedule';

@Module({ providers: [ReminderSchedule] })
export class RemindersModule {}
