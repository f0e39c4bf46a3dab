import { BullModule } from '@nestjs/bullmq';
import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { SCHEDULES_QUEUE } from '../queues/queues';
import { ScheduleProcessor } from './schedule.processor';
import { Schedules } from './schedules';
import { Ticker } from './ticker';

@Module({
  imports: [DiscoveryModule, BullModule.registerQueue({ name: SCHEDULES_QUEUE })],
  providers: [Schedules, Ticker, ScheduleProcessor],
  exports: [ScheduleProcessor],
})
export class SchedulesModule {}
