import { sql, type Sql } from '../../platform/database/sql';

/**
 * The tasks `t` that the project `p` carried out of a week, and has not moved back. They stay part of
 * that week's plan, under the goal `carried.week_goal_id`, so that closing it never improves its figures.
 */
export const carriedOutOf = (
  week: Sql,
): Sql => sql`carried_tasks carried JOIN tasks t ON t.id = carried.task_id
  WHERE carried.project_id = p.id AND carried.week_time_id = ${week}
    AND t.project_id = p.id AND t.deleted_at IS NULL AND t.status <> 'CANCELLED'
    AND t.week_time_id IS DISTINCT FROM carried.week_time_id`;
