import { FULL_FROM_PERCENT } from '../../contract/planning';
import { sql, type Sql } from '../../platform/database/sql';
import { HOURS_PER_ASSIGNEE } from '../../work/completions/share-sql';
import { capacityOf } from '../weeks/capacity-sql';

/** In all projects, whoever may see them. */
export const allocatedTo = (memberId: Sql, week: Sql, hours = sql`own.hours`): Sql => sql`(
  SELECT coalesce(sum(${hours}), 0) FROM allocations own JOIN projects live ON live.id = own.project_id
  WHERE own.member_id = ${memberId} AND own.week_time_id = ${week} AND live.deleted_at IS NULL)`;

export const tentativelyAllocatedTo = (memberId: Sql, week: Sql): Sql =>
  allocatedTo(memberId, week, sql`own.tentative_hours`);

/** The contract's `loadLevelOf`. */
export const loadLevelIn = (memberId: Sql, week: Sql): Sql => sql`(
  SELECT CASE WHEN hours > capacity THEN 'OVER'
    WHEN round(100 * hours / nullif(capacity, 0)) < ${FULL_FROM_PERCENT} THEN 'FREE' ELSE 'FULL' END
  FROM (SELECT ${allocatedTo(memberId, week)} AS hours, ${capacityOf(memberId, week)} AS capacity OFFSET 0) AS load)`;

/**
 * A task that was carried over stays in the estimate of the week that missed it, as in the reports.
 * OFFSET 0 keeps the lookups by key, which old statistics would turn into quadratic joins.
 */
const plannedTasks = (projectId: Sql, week: Sql, isAssignee: Sql): Sql => sql`
  (SELECT id FROM tasks WHERE project_id = ${projectId} AND week_time_id = ${week}
     AND deleted_at IS NULL AND parent_id IS NULL
   UNION SELECT task_id FROM carried_tasks WHERE project_id = ${projectId} AND week_time_id = ${week}) AS planned,
    LATERAL (SELECT member_id FROM task_assignees WHERE task_id = planned.id AND ${isAssignee} OFFSET 0) AS assignee,
    LATERAL (SELECT * FROM tasks WHERE id = planned.id OFFSET 0) AS t
  WHERE t.status NOT IN ('BACKLOG', 'CANCELLED') AND t.deleted_at IS NULL AND t.parent_id IS NULL`;

const ESTIMATE = sql`round(coalesce(sum(${HOURS_PER_ASSIGNEE}), 0), 2)`;

export const estimatedFor = (memberId: Sql, projectId: Sql, week: Sql): Sql =>
  sql`(SELECT ${ESTIMATE} FROM ${plannedTasks(projectId, week, sql`member_id = ${memberId}`)})`;

/** `estimatedFor` each `member_id` who has a task, and who meets the condition. */
export const estimatesIn = (projectId: Sql, week: Sql, isAssignee: Sql): Sql => sql`(
  SELECT assignee.member_id, ${ESTIMATE} AS estimate_hour FROM ${plannedTasks(projectId, week, isAssignee)} GROUP BY 1)`;
