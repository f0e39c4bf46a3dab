import { Injectable } from '@nestjs/common';
import { isClient } from '../../contract/people';
import { STREAMS } from '../../contract/realtime';
import { withinPerformanceSight } from '../../performance/notification-sight';
import { Config } from '../../platform/config/config';
import { insertRows, sql } from '../../platform/database/sql';
import { MailQueue } from '../../platform/mail/mail-queue';
import { byId, idsOf, known } from '../../platform/records';
import type { StoredEvent } from '../../platform/unit-of-work/domain-event';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import { wantedByMail } from './mail-choices';
import { type NewNotification, notificationRowsOf } from './notification-rows';
import { IS_INTERNAL, NOTIFICATIONS } from './notification.presenter';
import { refreshOutdatedInboxes } from './outdated-inboxes';
import { Recipients } from './recipients';

/** Turns the notices of one commit into notifications, and refreshes the inboxes that it outdates. */
@Injectable()
export class Notifier {
  constructor(
    private readonly recipients: Recipients,
    private readonly config: Config,
    private readonly mails: MailQueue,
  ) {}

  async notify(work: SystemWork, events: StoredEvent[]): Promise<void> {
    await refreshOutdatedInboxes(work, events);
    const reasons = await this.recipients.reasonsIn(work.manager, events);
    const rows = notificationRowsOf(await withinPerformanceSight(work.manager, reasons));
    if (rows.length === 0) return;
    await insertRows(work.manager, sql`notifications`, rows);
    if (this.config.mail) await this.queueMail(work, rows);

    // The event may be old, and its record hidden since.
    const clientIds = idsOf(reasons.map(({ viewer }) => viewer).filter(isClient));
    const notifications = await NOTIFICATIONS.where(
      work.manager,
      sql`n.id = ANY(${idsOf(rows)}) AND NOT (n.member_id = ANY(${clientIds}) AND ${IS_INTERNAL})`,
    );
    const rowsById = byId(rows);
    for (const notification of notifications) {
      const { member_id } = known(rowsById.get(notification.id));
      work.push({
        streams: [STREAMS.member(member_id)],
        change: upsertOf('notification', notification),
      });
    }
  }

  private async queueMail(work: SystemWork, rows: NewNotification[]): Promise<void> {
    const wanted = await wantedByMail(work.manager, rows);
    await this.mails.add(
      work,
      wanted.map(({ id, member_id }) => ({ member_id, notification_id: id, is_urgent: false })),
    );
  }
}
