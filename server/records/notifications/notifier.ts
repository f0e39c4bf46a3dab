import { Injectable } from '@nestjs/common';
import { STREAMS } from '../../contract/realtime';
import { Config } from '../../platform/config/config';
import { insertMany, type NewRow } from '../../platform/database/writes';
import { loadLocales } from '../../platform/locale/member-locales';
import { MailQueue } from '../../platform/mail/mail-queue';
import type { StoredEvent } from '../../platform/unit-of-work/domain-event';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, byId } from '../../platform/utils/collections';
import { KindRegistry } from '../registry/kind-registry';
import { wantedByMail } from './mail-choices';
import { notificationsFor } from './notification-rows';
import { NotificationEntity } from './notification.entity';
import { presentNotification } from './notification.presenter';
import { NotificationsReader } from './notifications.reader';
import { refreshOutdatedInboxes } from './outdated-inboxes';
import { Recipients } from './recipients';

/** Turns the notices of one commit into notifications, and refreshes the inboxes that it outdates. */
@Injectable()
export class Notifier {
  constructor(
    private readonly recipients: Recipients,
    private readonly kinds: KindRegistry,
    private readonly reader: NotificationsReader,
    private readonly config: Config,
    private readonly mails: MailQueue,
  ) {}

  async notify(tx: SystemTransaction, events: StoredEvent[]): Promise<void> {
    await refreshOutdatedInboxes(tx, events, this.kinds);
    const all = notificationsFor(await this.recipients.reasonsIn(tx.manager, events), this.kinds);
    if (all.length === 0) return;
    const rows = all.map(({ row }) => row);
    await insertMany(tx, NotificationEntity, rows);
    if (this.config.mail) await this.queueMail(tx, rows);

    const readers = all.map(({ row, reason }) => ({
      id: row.id,
      viewer: reason.viewer,
      kind: reason.subject.kind,
    }));
    const rowsById = byId(rows);
    const locales = await loadLocales(
      tx.manager,
      rows.map(({ member_id }) => member_id),
    );
    for (const row of await this.reader.loadNew(tx.manager, readers)) {
      const { member_id } = assertDefined(rowsById.get(row.id));
      const notification = presentNotification(row, assertDefined(locales.get(member_id)));
      tx.push({
        streams: [STREAMS.member(member_id)],
        change: upsertOf('notification', notification),
      });
    }
  }

  private async queueMail(
    tx: SystemTransaction,
    rows: NewRow<NotificationEntity>[],
  ): Promise<void> {
    const wanted = await wantedByMail(tx.manager, rows);
    await this.mails.add(
      tx,
      wanted.map(({ id, member_id }) => ({ member_id, notification_id: id, is_urgent: false })),
    );
  }
}
