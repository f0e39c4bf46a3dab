import { Inject } from '@nestjs/common';
import type { Job } from 'bullmq';
import { queuePosts } from '../../server/integrations/discord/discord-queue';
import { postsOf } from '../../server/integrations/discord/posts';
import { LinkMails } from '../../server/integrations/mail/link-mails';
import { loadStudioLocale } from '../../server/people/settings/studio-settings';
import { inLocale } from '../../server/platform/locale/in-locale';
import { Deliveries } from '../../server/platform/outbox/deliveries';
import type { Consumer, StoredEvent } from '../../server/platform/unit-of-work/domain-event';
import type { SystemTransaction } from '../../server/platform/unit-of-work/unit-of-work';
import { ActivityRecorder } from '../../server/records/activity/activity-recorder';
import { Notifier } from '../../server/records/notifications/notifier';
import { JobProcessor, Processes } from './job-processor';
import type { DeliveryJob } from './queues';

/** The base of every consumer. It runs in the transaction that deletes the job's deliveries. */
abstract class DeliveryProcessor extends JobProcessor {
  @Inject(Deliveries)
  private readonly deliveries!: Deliveries;

  /** Gets the events of one commit, or of several for a consumer that `mergesCommits`. */
  protected abstract handle(tx: SystemTransaction, events: StoredEvent[]): Promise<void>;

  protected readonly mergesCommits: boolean = false;

  process({ name, data }: Job<DeliveryJob, void, Consumer>): Promise<void> {
    return this.deliveries.consume(name, data.deliveryIds, async (tx, commits) => {
      for (const events of this.mergesCommits ? [commits.flat()] : commits)
        await this.handle(tx, events);
    });
  }
}

@Processes('activity')
export class ActivityProcessor extends DeliveryProcessor {
  protected override readonly mergesCommits = true;

  @Inject(ActivityRecorder)
  private readonly recorder!: ActivityRecorder;

  protected handle(tx: SystemTransaction, events: StoredEvent[]): Promise<void> {
    return this.recorder.record(tx, events);
  }
}

@Processes('notifications')
export class NotificationsProcessor extends DeliveryProcessor {
  @Inject(Notifier)
  private readonly notifier!: Notifier;

  protected handle(tx: SystemTransaction, events: StoredEvent[]): Promise<void> {
    return this.notifier.notify(tx, events);
  }
}

@Processes('mail')
export class LinkMailsProcessor extends DeliveryProcessor {
  @Inject(LinkMails)
  private readonly mails!: LinkMails;

  protected handle(tx: SystemTransaction, events: StoredEvent[]): Promise<void> {
    return this.mails.queueFor(tx, events);
  }
}

@Processes('discord')
export class DiscordPostsProcessor extends DeliveryProcessor {
  protected async handle(tx: SystemTransaction, events: StoredEvent[]): Promise<void> {
    const locale = await loadStudioLocale(tx.manager);
    await queuePosts(
      tx,
      inLocale(locale, () => postsOf(events)),
    );
  }
}
