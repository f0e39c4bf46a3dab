import type { EntityManager } from 'typeorm';
import { query, queryIds, type Sql, sql } from '../../platform/database/sql';
import type { FileOwnerKind } from '../../platform/storage/file-links';

/** Callers choose the ids of some of these, so one could equal that of a payment, say. */
const OWNER_KINDS: FileOwnerKind[] = [
  'task',
  'bug',
  'goal',
  'blocker',
  'deliverable',
  'release-item',
  'document',
  'document-version',
  'comment',
  'project',
];

interface Erasable {
  table: Sql;
  /** Rows that exist only for it, by the column that names it. */
  parts?: [table: Sql, column: Sql][];
  /** Records that outlive it, by the column that names it. */
  links?: [table: Sql, column: Sql][];
}

/** Each comes before those that it points to. */
const ERASABLE: Erasable[] = [
  {
    table: sql`tasks`,
    parts: [
      [sql`deliverables`, sql`task_id`],
      [sql`task_assignees`, sql`task_id`],
    ],
  },
  { table: sql`bugs` },
  { table: sql`blocker_steps` },
  { table: sql`blockers` },
  {
    table: sql`release_items`,
    parts: [[sql`release_item_members`, sql`item_id`]],
    links: [[sql`bugs`, sql`release_item_id`]],
  },
  { table: sql`releases` },
  {
    table: sql`week_goals`,
    links: [
      [sql`bugs`, sql`week_goal_id`],
      [sql`blockers`, sql`week_goal_id`],
    ],
  },
  { table: sql`milestones`, links: [[sql`week_goals`, sql`milestone_id`]] },
  { table: sql`features` },
  { table: sql`documents`, parts: [[sql`document_versions`, sql`document_id`]] },
];

/** Deletes for good the records that match, of every kind. Logs and ledgers keep their own copies. */
export async function eraseRecords(manager: EntityManager, where: Sql): Promise<void> {
  for (const { table, parts = [], links = [] } of ERASABLE) {
    const ids = await idsIn(manager, sql`${table} WHERE ${where}`);
    if (ids.length === 0) continue;
    await eraseAttached(manager, ids);
    for (const [other, column] of links)
      await query(manager, sql`UPDATE ${other} SET ${column} = NULL WHERE ${column} = ANY(${ids})`);
    for (const [other, column] of [...parts, [table, sql`id`] as const])
      await query(manager, sql`DELETE FROM ${other} WHERE ${column} = ANY(${ids})`);
  }
}

/** Their comments go, and their files are let go of. The sweep takes those that nothing else holds. */
export async function eraseAttached(manager: EntityManager, ids: string[]): Promise<void> {
  const commentIds = await idsIn(manager, sql`comments WHERE entity_id = ANY(${ids})`);
  const deliverableIds = await idsIn(manager, sql`deliverables WHERE task_id = ANY(${ids})`);
  const ownerIds = [...ids, ...commentIds, ...deliverableIds];
  const isTheirs = sql`owner_id = ANY(${ownerIds}) AND owner_kind = ANY(${OWNER_KINDS})`;
  for (const rows of [
    sql`imported_rows WHERE record_id = ANY(${ids})`,
    sql`file_links WHERE ${isTheirs}`,
    sql`former_file_links WHERE ${isTheirs}`,
    sql`notifications WHERE comment_id = ANY(${commentIds})`,
    sql`comment_mentions WHERE comment_id = ANY(${commentIds})`,
    sql`comment_reactions WHERE comment_id = ANY(${commentIds})`,
    sql`comments WHERE id = ANY(${commentIds})`,
  ])
    await query(manager, sql`DELETE FROM ${rows}`);
}

const idsIn = (manager: EntityManager, rows: Sql): Promise<string[]> =>
  queryIds(manager, sql`SELECT id FROM ${rows}`);
