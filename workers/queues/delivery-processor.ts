import { Inject } from '@nestjs/common';
import type { Job } from 'bullmq';
import { Deliveries } from '../../server/platform/outbox/deliveries';
import type { Consumer, StoredEvent } from '../../server/platform/unit-of-work/domain-event';
import type { SystemWork } from '../../server/platform/unit-of-work/unit-of-work';
import { JobProcessor } from './job-processor';
import type { DeliveryJob } from './queues';

/** The base of every consumer. It runs in the transaction that deletes the job's deliveries. */
export abstract class DeliveryProcessor extends JobProcessor {
  @Inject(Deliveries)
  private readonly deliveries!: Deliveries;

  /** Gets the events of one commit, or of several for a consumer that `mergesCommits`. */
  protected abstract handle(work: SystemWork, events: StoredEvent[]): Promise<void>;

  protected readonly mergesCommits: boolean = false;

  process({ name, data }: Job<DeliveryJob, void, Consumer>): Promise<void> {
    return this.deliveries.consume(name, data.deliveryIds, async (work, commits) => {
      for (const events of this.mergesCommits ? [commits.flat()] : commits)
        await this.handle(work, events);
    });
  }
}
