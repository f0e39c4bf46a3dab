import { query, sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import type { Work } from '../../platform/unit-of-work/unit-of-work';

/** Gives each of these sub-tasks its parent's week, goal, due date and assignees. */
export async function followParents({ manager, now }: Work, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const statements = [
    sql`UPDATE tasks t SET version = t.version + 1, updated_at = ${now},
          week_time_id = parent.week_time_id, week_goal_id = parent.week_goal_id, deadline = parent.deadline
        FROM tasks parent WHERE parent.id = t.parent_id AND t.id = ANY(${ids})`,
    sql`DELETE FROM task_assignees WHERE task_id = ANY(${ids})`,
    sql`INSERT INTO task_assignees (task_id, member_id, ordinal)
        SELECT t.id, a.member_id, a.ordinal
        FROM tasks t JOIN task_assignees a ON a.task_id = t.parent_id WHERE t.id = ANY(${ids})`,
  ];
  await pipelined(...statements.map((statement) => query(manager, statement)));
}
