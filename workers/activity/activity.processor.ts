import type { StoredEvent } from '../../server/platform/unit-of-work/domain-event';
import type { SystemWork } from '../../server/platform/unit-of-work/unit-of-work';
import { ActivityRecorder } from '../../server/records/activity/activity-recorder';
import { DeliveryProcessor } from '../queues/delivery-processor';
import { Processes } from '../queues/job-processor';

@Processes('activity')
export class ActivityProcessor extends DeliveryProcessor {
  protected override readonly mergesCommits = true;

  constructor(private readonly recorder: ActivityRecorder) {
    super();
  }

  protected handle(work: SystemWork, events: StoredEvent[]): Promise<void> {
    return this.recorder.record(work, events);
  }
}
