import { LinkMails } from '../../server/integrations/mail/link-mails';
import type { StoredEvent } from '../../server/platform/unit-of-work/domain-event';
import type { SystemWork } from '../../server/platform/unit-of-work/unit-of-work';
import { DeliveryProcessor } from '../queues/delivery-processor';
import { Processes } from '../queues/job-processor';

@Processes('mail')
export class LinkMailsProcessor extends DeliveryProcessor {
  constructor(private readonly mails: LinkMails) {
    super();
  }

  protected handle(work: SystemWork, events: StoredEvent[]): Promise<void> {
    return this.mails.queueFor(work, events);
  }
}
