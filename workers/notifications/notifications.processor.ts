import type { StoredEvent } from '../../server/platform/unit-of-work/domain-event';
import type { SystemWork } from '../../server/platform/unit-of-work/unit-of-work';
import { Notifier } from '../../server/records/notifications/notifier';
import { DeliveryProcessor } from '../queues/delivery-processor';
import { Processes } from '../queues/job-processor';

@Processes('notifications')
export class NotificationsProcessor extends DeliveryProcessor {
  constructor(private readonly notifier: Notifier) {
    super();
  }

  protected handle(work: SystemWork, events: StoredEvent[]): Promise<void> {
    return this.notifier.notify(work, events);
  }
}
