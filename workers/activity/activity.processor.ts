import { ActivityRecorder } from '../../server/collaboration/activity/activity-recorder';
import type { StoredEvent } from '../../server/platform/unit-of-work/domain-event';
import type { SystemWork } from '../../server/platform/unit-of-work/unit-of-work';
import { Consumes, DeliveryProcessor } from '../delivery-processor';

@Consumes('activity')
export class ActivityProcessor extends DeliveryProcessor {
  constructor(private readonly recorder: ActivityRecorder) {
    super();
  }

  protected handle(work: SystemWork, events: StoredEvent[]): Promise<void> {
    return this.recorder.record(work, events);
  }
}
