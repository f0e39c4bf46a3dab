import { BullModule } from '@nestjs/bullmq';
import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { KpisModule } from '../../server/performance/kpis/kpis.module';
import { PointsModule } from '../../server/performance/points/points.module';
import { ProcessesModule } from '../../server/work/processes/processes.module';
import { RemindersModule } from '../../server/work/reminders/reminders.module';
import { RepeatsModule } from '../../server/work/repeats/repeats.module';
import { SCHEDULES_QUEUE } from '../queues';
import { ScheduleProcessor } from './schedule.processor';
import { Schedules } from './schedules';
import { Ticker } from './ticker';

/** The modules that it imports bring their own `@Scheduled` providers. */
@Module({
  imports: [
    DiscoveryModule,
    BullModule.registerQueue({ name: SCHEDULES_QUEUE }),
    ProcessesModule,
    RepeatsModule,
    RemindersModule,
    PointsModule,
    KpisModule,
  ],
  providers: [Schedules, Ticker, ScheduleProcessor],
  exports: [ScheduleProcessor],
})
export class SchedulesModule {}
