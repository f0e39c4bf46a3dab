import { defineMessages } from '../../contract/messages';
import { takeAdvisoryLock } from '../../platform/database/advisory-locks';
import { Sql, query, sql, queryIds, isAmongIds } from '../../platform/database/sql';
import { type EventSubject, loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { uniqueIds, idsOf } from '../../platform/utils/collections';
import { refreshInProject } from '../../records/registry/record-events';
import { isBlocked, isOpen, workWithId } from './work-sql';

const { unblocked } = defineMessages('notice', { unblocked: '{actor} unblocked {record}' });

/** Two writes in different projects would each see the other's blocker as open, and neither would tell. */
export const lockRelations = ({ manager }: Transaction): Promise<void> =>
  takeAdvisoryLock(manager, 'relations');

/** For open work that has just lost a blocker: tells the assignees of what has none left. `ids` is an array. */
export async function announceUnblocked(tx: Transaction, ids: Sql): Promise<void> {
  await lockRelations(tx);
  const free = await query<EventSubject & { member_ids: string[] }>(
    tx.manager,
    sql`SELECT w.kind, w.id, w.project_id, w.name, w.prefix_code,
          ARRAY(SELECT member_id FROM task_assignees WHERE task_id = w.id
                UNION ALL SELECT member_id FROM bugs WHERE id = w.id) AS member_ids
        FROM unnest(${ids}) AS asked (id), ${workWithId(sql`asked.id`)} AS w
        WHERE ${isOpen(sql`w`)} AND NOT ${isBlocked(sql`w`)} ORDER BY w.number`,
  );
  for (const { member_ids, ...subject } of free) {
    const unlogged = { ...loggedEvent('work.unblocked', subject), consumers: [] };
    const notice = {
      message: unblocked,
      to: member_ids,
      toFollowers: true,
      isApart: true,
      isInternal: true,
    };
    tx.emit(notifying(unlogged, { action: 'UPDATE', ...notice }));
  }
}

/** For a goal that has just lost an open blocker. */
export function announceGoalUnblocked(tx: Transaction, goalId: string): Promise<void> {
  return announceUnblocked(
    tx,
    sql`ARRAY(SELECT id FROM tasks WHERE week_goal_id = ${goalId} AND parent_id IS NULL
      UNION ALL SELECT id FROM bugs WHERE week_goal_id = ${goalId})`,
  );
}

/** For tasks and bugs that have just begun or ceased to be open. `closedIds` are those that have ceased. */
export async function updateBlocked(
  tx: Transaction,
  ids: string[],
  closedIds: string[],
): Promise<void> {
  if (ids.length === 0) return;
  const blocked = await query<{ id: string; project_id: string; from_id: string }>(
    tx.manager,
    sql`SELECT to_id AS id, to_project_id AS project_id, from_id FROM relations
        WHERE ${isAmongIds(sql`from_id`, ids)} AND type = 'BLOCKS'`.prepared(),
  );
  for (const projectId of uniqueIds(blocked.map(({ project_id }) => project_id)))
    tx.push(refreshInProject(projectId, 'relation'));
  const closed = new Set(closedIds);
  const relieved = uniqueIds(idsOf(blocked.filter(({ from_id }) => closed.has(from_id))));
  if (relieved.length > 0) await announceUnblocked(tx, sql`${relieved}::uuid[]`);
}

/** For tasks that have just been cancelled, or reopened from that. Their open sub-tasks count as doing the same. */
export async function updateBlockedBySubtasks(
  tx: Transaction,
  parents: { id: string; isCancelled: boolean }[],
): Promise<void> {
  if (parents.length === 0) return;
  const subtasks = await query<{ id: string; parent_id: string }>(
    tx.manager,
    sql`SELECT id, parent_id FROM tasks sub WHERE parent_id = ANY(${idsOf(parents)}) AND deleted_at IS NULL AND ${isOpen(sql`sub`)}`,
  );
  const cancelled = new Set(idsOf(parents.filter(({ isCancelled }) => isCancelled)));
  await updateBlocked(
    tx,
    idsOf(subtasks),
    idsOf(subtasks.filter(({ parent_id }) => cancelled.has(parent_id))),
  );
}

/** A project's open work that blocks another project's. */
export function outwardBlockerIds({ manager }: Transaction, projectId: string): Promise<string[]> {
  return queryIds(
    manager,
    sql`SELECT DISTINCT w.id FROM relations link, ${workWithId(sql`link.from_id`)} AS w
        WHERE link.type = 'BLOCKS' AND link.to_project_id <> ${projectId} AND w.project_id = ${projectId} AND ${isOpen(sql`w`)}`,
  );
}
