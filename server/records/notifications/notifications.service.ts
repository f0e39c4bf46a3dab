import { Injectable } from '@nestjs/common';
import { defineMessages } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { revisionStamp } from '../../platform/database/record.entity';
import { allOf, type Sql, sql } from '../../platform/database/sql';
import { deleteFrom, update } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { NotificationEntity } from './notification.entity';
import { inboxRefresh } from './notification.events';
import type { NotificationChoice } from './notifications.dto';

const MESSAGES = defineMessages('notification', {
  noneChosen: 'Choose some notifications, or send is_all',
});

/** Ids that are gone, or someone else's, are passed over. */
function chosenBy(viewer: Viewer, { ids, is_all }: NotificationChoice): Sql {
  if (!is_all && !ids?.length) throw invalid('ids', MESSAGES.noneChosen);
  return allOf(sql`member_id = ${viewer.id}`, !is_all && sql`id = ANY(${ids})`);
}

@Injectable()
export class NotificationsService {
  async markAsRead(tx: Transaction, choice: NotificationChoice): Promise<void> {
    const { actor, now } = tx;
    const unread = sql`${chosenBy(actor, choice)} AND read_at IS NULL`;
    await update(tx, NotificationEntity, unread, { read_at: now, ...revisionStamp(now) });
    tx.push(inboxRefresh([actor.id]));
  }

  async remove(tx: Transaction, choice: NotificationChoice): Promise<void> {
    await deleteFrom(tx, NotificationEntity, chosenBy(tx.actor, choice));
    tx.push(inboxRefresh([tx.actor.id]));
  }
}
