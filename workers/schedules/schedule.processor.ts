import { OnWorkerEvent, Processor, WorkerHost } from '@nestjs/bullmq';
import { Logger } from '@nestjs/common';
import type { Job } from 'bullmq';
import { Clock } from '../../server/platform/clock/clock';
import { known } from '../../server/platform/records';
import { UnitOfWork } from '../../server/platform/unit-of-work/unit-of-work';
import { WORKER_OPTIONS } from '../queues';
import { type ScheduleJob, Schedules, SCHEDULES_QUEUE } from './schedules';

/** A job that fails changes nothing, so it is still due at the next tick. */
@Processor(SCHEDULES_QUEUE, WORKER_OPTIONS)
export class ScheduleProcessor extends WorkerHost {
  private readonly logger = new Logger(ScheduleProcessor.name);

  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly clock: Clock,
    private readonly schedules: Schedules,
  ) {
    super();
  }

  process({ data: { schedule, key } }: Job<ScheduleJob>): Promise<void> {
    return this.unitOfWork.runAsSystem(async (work) =>
      known(this.schedules.all().get(schedule)).run(
        work,
        key,
        await this.clock.studioTime(work.manager),
      ),
    );
  }

  @OnWorkerEvent('failed')
  onFailed(job: Job<ScheduleJob> | undefined, error: Error): void {
    this.logger.warn(`Scheduled job ${job?.id} failed: ${error.message}`);
  }

  @OnWorkerEvent('error')
  onError(error: Error): void {
    this.logger.debug(error.message);
  }
}
