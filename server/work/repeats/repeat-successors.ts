import type { EntityManager } from 'typeorm';
import { queryIds, sql } from '../../platform/database/sql';

/** A FROM. `next_id` has an assignee's place in the next copy: they themselves, or their successor. */
export const NEXT_ASSIGNEES = sql`(
  SELECT task_id, member_id, ordinal, coalesce(successor_id, member_id) AS next_id
  FROM task_assignees LEFT JOIN repeat_successors USING (task_id, member_id)) AS assignee`;

export function nextAssigneeIds(manager: EntityManager, taskId: string): Promise<string[]> {
  return queryIds(
    manager,
    sql`SELECT next_id AS id FROM ${NEXT_ASSIGNEES} WHERE task_id = ${taskId}
        GROUP BY next_id ORDER BY min(ordinal)`,
  );
}
