import type { EntityManager } from 'typeorm';
import { query, sql } from '../../platform/database/sql';
import { idsOf } from '../../platform/records';

/** A FROM. `next_id` has an assignee's place in the next copy: they themselves, or their successor. */
export const NEXT_ASSIGNEES = sql`(
  SELECT task_id, member_id, ordinal, coalesce(successor_id, member_id) AS next_id
  FROM task_assignees LEFT JOIN repeat_successors USING (task_id, member_id)) AS assignee`;

export async function nextAssigneeIds(manager: EntityManager, taskId: string): Promise<string[]> {
  const assignees = await query<{ id: string }>(
    manager,
    sql`SELECT next_id AS id FROM ${NEXT_ASSIGNEES} WHERE task_id = ${taskId}
        GROUP BY next_id ORDER BY min(ordinal)`,
  );
  return idsOf(assignees);
}
