import type { Day } from '../../contract/dates';
import { query, sql, type Sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { sharesWhere } from './share-sql';

// Nothing falls due in a project that is resting or deleted.

const overdueShares = (projectId: string, today: Day): Sql =>
  sql`${sharesWhere(
    sql`a.record_id = ANY(ARRAY(
    SELECT id FROM tasks WHERE project_id = ${projectId} AND deadline < ${today} AND status <> 'COMPLETED'
    UNION ALL
    SELECT id FROM bugs WHERE project_id = ${projectId} AND deadline < ${today} AND status <> 'RESOLVED'))`,
  )} AS s WHERE s.completed_on IS NULL AND s.deadline IS NOT NULL`;

/** When a project stops running, what was missed until then stays missed. */
export async function keepMisses({ manager }: Work, projectId: string, today: Day): Promise<void> {
  await query(
    manager,
    sql`INSERT INTO misses (record_id, member_id, deadline, week_time_id, hours, cause)
        SELECT record_id, member_id, deadline, date_trunc('week', deadline::timestamp), due_hours, 'PASSED'
        FROM ${overdueShares(projectId, today)} ON CONFLICT DO NOTHING`,
  );
}

/** When it runs again, the deadlines that passed meanwhile bind nobody but whoever resumes it. */
export async function waivePassedDeadlines(
  { manager, actor }: Work,
  projectId: string,
  today: Day,
): Promise<void> {
  await query(
    manager,
    sql`INSERT INTO share_terms (record_id, member_id, waived_deadline, has_own_deadline, has_set_repeat, has_deleted)
        SELECT record_id, member_id, deadline, FALSE, FALSE, FALSE
        FROM ${overdueShares(projectId, today)} AND member_id <> ${actor.id}
        ON CONFLICT (record_id, member_id) DO UPDATE SET waived_deadline = excluded.waived_deadline`,
  );
}
