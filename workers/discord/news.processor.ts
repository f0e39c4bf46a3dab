import { DiscordQueue } from '../../server/collaboration/discord/discord-queue';
import { postsOf } from '../../server/collaboration/discord/posts';
import type { StoredEvent } from '../../server/platform/unit-of-work/domain-event';
import type { SystemWork } from '../../server/platform/unit-of-work/unit-of-work';
import { DeliveryProcessor } from '../delivery-processor';
import { Processes } from '../job-processor';

@Processes('discord')
export class NewsProcessor extends DeliveryProcessor {
  constructor(private readonly queue: DiscordQueue) {
    super();
  }

  protected handle(work: SystemWork, events: StoredEvent[]): Promise<void> {
    return this.queue.add(work, postsOf(events));
  }
}
