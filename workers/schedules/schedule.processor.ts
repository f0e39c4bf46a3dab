import type { Job } from 'bullmq';
import { Clock } from '../../server/platform/clock/clock';
import { UnitOfWork } from '../../server/platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../server/platform/utils/collections';
import { JobProcessor, Processes } from '../queues/job-processor';
import { SCHEDULES_QUEUE } from '../queues/queues';
import { type ScheduleJob, Schedules, TICK_MS } from './schedules';

/** A job that fails changes nothing, so it is still due at the next tick. */
@Processes(SCHEDULES_QUEUE)
export class ScheduleProcessor extends JobProcessor {
  private failure?: { text: string; at: number };

  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly clock: Clock,
    private readonly schedules: Schedules,
  ) {
    super();
  }

  async process({ data: { schedule, key } }: Job<ScheduleJob>): Promise<void> {
    try {
      await this.unitOfWork.runAsSystem(async (tx) => {
        const time = await this.clock.studioTime(tx.manager);
        await assertDefined(this.schedules.all().get(schedule)).run(tx, key, time);
      });
    } catch (error) {
      const text = `A scheduled job (${schedule}) failed: ${String(error)}`;
      this.failure = { text: text.slice(0, 1000), at: performance.now() };
      throw error;
    }
  }

  /** No row records such a failure, so the worker reports it for as long as it recurs. */
  recentFailure(): string | undefined {
    const { failure } = this;
    return failure && performance.now() - failure.at < 2 * TICK_MS ? failure.text : undefined;
  }
}
