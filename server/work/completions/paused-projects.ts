import type { Day } from '../../contract/dates';
import { sql, type Sql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { MissEntity } from './miss.entity';
import { sharesWhere } from './share-sql';
import { ShareBasisEntity } from './share-basis.entity';

// Nothing falls due in a project that is not running, or deleted.

const SHARE_KEY = { record_id: sql`record_id`, member_id: sql`member_id` };

/** Of the tasks and bugs whose column `id` or `project_id` meets the condition. */
const openDatedShares = (work: Sql): Sql =>
  sql`${sharesWhere(
    sql`a.record_id = ANY(ARRAY(
    SELECT id FROM tasks WHERE ${work} AND deadline IS NOT NULL AND status <> 'COMPLETED'
    UNION ALL
    SELECT id FROM bugs WHERE ${work} AND status <> 'RESOLVED'))`,
  )} AS s WHERE s.completed_on IS NULL AND s.deadline IS NOT NULL`;

export const workOfProject = (projectId: string): Sql => sql`project_id = ${projectId}`;

/**
 * When a project stops running, what was missed until then stays missed. Whoever stops it thereby postpones
 * the deadlines that they were given.
 */
export async function keepMisses(tx: Transaction, work: Sql, today: Day): Promise<void> {
  const miss = {
    ...SHARE_KEY,
    deadline: sql`deadline`,
    week_time_id: sql`date_trunc('week', deadline::timestamp)`,
    hours: sql`due_hours`,
    cause: sql`CASE WHEN deadline < ${today} THEN 'PASSED' ELSE 'POSTPONED' END`,
  };
  const from = sql`${openDatedShares(work)}
    AND (deadline < ${today} OR member_id = ${tx.actor.id} AND has_own_deadline IS NOT TRUE)`;
  await insertOne(tx, MissEntity, miss, { from, onConflict: 'skip' });
}

/** When it runs again, the deadlines that passed meanwhile are waived, and the others are no longer postponed. */
export async function resumeDeadlines(tx: Transaction, work: Sql, today: Day): Promise<void> {
  const shares = openDatedShares(work);
  const resumed = sql`(record_id, member_id, deadline) IN (
    SELECT x.record_id, x.member_id, x.deadline FROM (SELECT * FROM ${shares}) AS dated
      JOIN misses x USING (record_id, member_id) WHERE dated.deadline BETWEEN ${today} AND x.deadline)`;
  await deleteFrom(tx, MissEntity, resumed);
  const flags = { has_own_deadline: false, has_set_repeat: false, has_deleted: false };
  const basis = { ...SHARE_KEY, ...flags, waived_deadline: sql`deadline` };
  await insertOne(tx, ShareBasisEntity, basis, {
    from: sql`${shares} AND deadline < ${today}`,
    onConflict: { on: ['record_id', 'member_id'], update: ['waived_deadline'] },
  });
}
