import type { Day } from '../../contract/dates';
import { query, sql, type Sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { sharesWhere } from './share-sql';

// Nothing falls due in a project that is resting or deleted.

const openDatedShares = (projectId: string): Sql =>
  sql`${sharesWhere(
    sql`a.record_id = ANY(ARRAY(
    SELECT id FROM tasks WHERE project_id = ${projectId} AND deadline IS NOT NULL AND status <> 'COMPLETED'
    UNION ALL
    SELECT id FROM bugs WHERE project_id = ${projectId} AND status <> 'RESOLVED'))`,
  )} AS s WHERE s.completed_on IS NULL AND s.deadline IS NOT NULL`;

/**
 * When a project stops running, what was missed until then stays missed. Whoever stops it thereby postpones
 * the deadlines that they were given.
 */
export async function keepMisses(
  { manager, actor }: Work,
  projectId: string,
  today: Day,
): Promise<void> {
  await query(
    manager,
    sql`INSERT INTO misses (record_id, member_id, deadline, week_time_id, hours, cause)
        SELECT record_id, member_id, deadline, date_trunc('week', deadline::timestamp), due_hours,
          CASE WHEN deadline < ${today} THEN 'PASSED' ELSE 'POSTPONED' END
        FROM ${openDatedShares(projectId)}
          AND (deadline < ${today} OR member_id = ${actor.id} AND has_own_deadline IS NOT TRUE)
        ON CONFLICT DO NOTHING`,
  );
}

/** When it runs again, the deadlines that passed meanwhile bind nobody, and the others are postponed no more. */
export async function resumeDeadlines(
  { manager }: Work,
  projectId: string,
  today: Day,
): Promise<void> {
  await query(
    manager,
    sql`WITH dated AS (SELECT record_id, member_id, deadline FROM ${openDatedShares(projectId)}),
          resumed AS (
            DELETE FROM misses x USING dated
            WHERE (x.record_id, x.member_id) = (dated.record_id, dated.member_id)
              AND dated.deadline BETWEEN ${today} AND x.deadline)
        INSERT INTO share_terms (record_id, member_id, waived_deadline, has_own_deadline, has_set_repeat, has_deleted)
        SELECT record_id, member_id, deadline, FALSE, FALSE, FALSE FROM dated WHERE deadline < ${today}
        ON CONFLICT (record_id, member_id) DO UPDATE SET waived_deadline = excluded.waived_deadline`,
  );
}
