import { queuePosts } from '../../server/integrations/discord/discord-queue';
import { postsOf } from '../../server/integrations/discord/posts';
import type { StoredEvent } from '../../server/platform/unit-of-work/domain-event';
import type { SystemWork } from '../../server/platform/unit-of-work/unit-of-work';
import { DeliveryProcessor } from '../queues/delivery-processor';
import { Processes } from '../queues/job-processor';

@Processes('discord')
export class NewsProcessor extends DeliveryProcessor {
  protected handle(work: SystemWork, events: StoredEvent[]): Promise<void> {
    return queuePosts(work, postsOf(events));
  }
}
