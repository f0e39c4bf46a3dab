import { ActivityRecorder } from '../../server/collaboration/activity/activity-recorder';
import type { StoredEvent } from '../../server/platform/unit-of-work/domain-event';
import type { SystemWork } from '../../server/platform/unit-of-work/unit-of-work';
import { DeliveryProcessor } from '../delivery-processor';
import { Processes } from '../job-processor';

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
