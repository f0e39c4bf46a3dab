import { factsOf } from '../../contract/record-kinds';
import { anyOf, queryIds, type Sql, sql } from '../../platform/database/sql';
import type { StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { IS_NOT_KEPT_FROM_READER } from '../comments/comment-sql';
import type { KindRegistry } from '../registry/kind-registry';
import { inboxRefresh } from './notification.events';

/** One condition for them all, since a goal takes any number of tasks with it. */
function quotingDeletedRecords(events: StoredEvent[]): Sql[] {
  const ids = events
    .filter(
      ({ type, subject }) => /\.(deleted|restored)$/.test(type) && factsOf(subject.kind).comments,
    )
    .map(({ subject }) => subject.id);
  if (ids.length === 0) return [];
  return [
    sql`n.entity_id = ANY(${ids}) AND n.comment_id IS NOT NULL AND ${IS_NOT_KEPT_FROM_READER}`,
  ];
}

/** Refreshes the inboxes with notifications that these events hide, show again or reword. */
export async function refreshOutdatedInboxes(
  tx: SystemTransaction,
  events: StoredEvent[],
  kinds: KindRegistry,
): Promise<void> {
  const conditions = kinds
    .having('notifications')
    .flatMap(([, { notifications }]) =>
      events.flatMap((event) => notifications.outdatedBy?.(event) ?? []),
    )
    .concat(quotingDeletedRecords(events));
  if (conditions.length === 0) return;
  const memberIds = await queryIds(
    tx.manager,
    sql`SELECT DISTINCT n.member_id AS id FROM notifications n WHERE ${anyOf(conditions)}`,
  );
  if (memberIds.length > 0) tx.push(inboxRefresh(memberIds));
}
