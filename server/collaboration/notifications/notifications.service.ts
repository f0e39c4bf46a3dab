import { Injectable } from '@nestjs/common';
import type { Viewer } from '../../contract/people';
import { allOf, query, type Sql, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { inboxRefresh } from './notification.events';
import type { NotificationChoice } from './notifications.dto';

/** Ids that are gone, or someone else's, are passed over. */
function chosenBy(viewer: Viewer, { ids, is_all }: NotificationChoice): Sql {
  if (!is_all && !ids?.length) throw invalid('ids', 'Choose some notifications, or send is_all');
  return allOf(sql`member_id = ${viewer.id}`, !is_all && sql`id = ANY(${ids})`);
}

@Injectable()
export class NotificationsService {
  async markAsRead(work: Work, choice: NotificationChoice): Promise<void> {
    const { manager, actor, now } = work;
    await query(
      manager,
      sql`UPDATE notifications SET read_at = ${now}, updated_at = ${now}, version = version + 1
        WHERE ${chosenBy(actor, choice)} AND read_at IS NULL`,
    );
    work.push(inboxRefresh([actor.id]));
  }

  async remove(work: Work, choice: NotificationChoice): Promise<void> {
    await query(work.manager, sql`DELETE FROM notifications WHERE ${chosenBy(work.actor, choice)}`);
    work.push(inboxRefresh([work.actor.id]));
  }
}
