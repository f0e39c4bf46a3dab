import { refreshOf, STREAMS } from '../../contract/realtime';
import type { TrashKind } from '../../contract/trash';
import { type Deletion, deletionStamp } from '../../platform/database/record.entity';
import { insertRows, query, type Sql, sql } from '../../platform/database/sql';
import { pick } from '../../platform/records';
import type { Push } from '../../platform/unit-of-work/domain-event';
import type { Work } from '../../platform/unit-of-work/unit-of-work';

const TABLES_OF_KINDS: Record<TrashKind, Sql> = {
  project: sql`projects`,
  milestone: sql`milestones`,
  goal: sql`week_goals`,
  task: sql`tasks`,
  release: sql`releases`,
  'release-item': sql`release_items`,
  feature: sql`features`,
  bug: sql`bugs`,
  blocker: sql`blockers`,
  step: sql`blocker_steps`,
  document: sql`documents`,
};

/** The records that go with one of this kind, by the column that names it. */
const INSIDE: Partial<Record<TrashKind, [table: Sql, column: Sql]>> = {
  release: [sql`release_items`, sql`release_id`],
  blocker: [sql`blocker_steps`, sql`blocker_id`],
};

interface Discarded {
  id: string;
  /** Null for the studio's own trash. */
  project_id: string | null;
  name: string;
  /** A task's or a bug's. */
  number?: number | null;
  /** How many records went with it. */
  total_inside?: number;
}

/** Clients have no trash, and hear of none. */
export const trashRefresh = (projectId: string | null): Push => ({
  streams: [projectId ? STREAMS.project(projectId) : STREAMS.staff],
  change: refreshOf('trash'),
});

/** Deletes a record softly, with its items or steps. Tasks that go with it need the deletion that it returns. */
export async function discard(work: Work, kind: TrashKind, record: Discarded): Promise<Deletion> {
  const deletion = deletionStamp(work.now);
  const mark = ([table, column]: [Sql, Sql]): Promise<unknown> =>
    query(
      work.manager,
      sql`UPDATE ${table}
          SET deleted_at = ${deletion.deleted_at}, deletion_id = ${deletion.deletion_id}, version = version + 1
          WHERE ${column} = ${record.id} AND deleted_at IS NULL`,
    );
  await mark([TABLES_OF_KINDS[kind], sql`id`]);
  if (INSIDE[kind]) await mark(INSIDE[kind]);
  await listInTrash(work, kind, [{ ...record, ...deletion }]);
  return deletion;
}

/** For records that the caller has marked as deleted. */
export async function listInTrash(
  work: Work,
  kind: TrashKind,
  all: (Discarded & Deletion)[],
): Promise<void> {
  const rows = all.map((discarded) => ({
    ...pick(discarded, ['id', 'project_id', 'name', 'deleted_at', 'deletion_id']),
    kind,
    number: kind === 'task' || kind === 'bug' ? discarded.number : null,
    total_inside: discarded.total_inside ?? 0,
    deleted_by: work.actor.id,
  }));
  await insertRows(work.manager, sql`trash`, rows);
  work.push(...[...new Set(all.map(({ project_id }) => project_id))].map(trashRefresh));
}
