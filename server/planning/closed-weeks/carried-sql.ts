import { type Viewer, isClient } from '../../contract/people';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import { isHiddenFromClients } from '../../work/client-sight/client-sight';

/**
 * The tasks `t` that the project `p` carried out of a week, and has not moved back. They stay part of
 * that week's plan, under the goal `carried.week_goal_id`, so that closing it never improves its figures.
 * Nor does cancelling one after that week, or moving it to another project.
 */
export const carriedOutOf = (
  week: Sql,
): Sql => sql`carried_tasks carried JOIN tasks t ON t.id = carried.task_id
  WHERE carried.project_id = p.id AND carried.week_time_id = ${week} AND (t.deleted_at IS NULL OR t.project_id <> p.id)
    AND (t.status <> 'CANCELLED' OR (SELECT cancelled_on FROM record_basis WHERE record_id = t.id) > carried.week_time_id + 6)
    AND (t.project_id <> p.id OR t.week_time_id IS DISTINCT FROM carried.week_time_id)`;

/** A column of the task `t` as the project `p` last knew it. Its readers may not see where it went. */
const asLastKnown = (column: Sql): Sql => sql`CASE WHEN t.project_id = p.id THEN t.${column} ELSE (
  SELECT ${column} FROM former_codes WHERE record_id = t.id AND project_id = p.id ORDER BY number DESC LIMIT 1) END`;

export const KNOWN_NAME = asLastKnown(sql`name`);
export const KNOWN_NUMBER = asLastKnown(sql`number`);
export const KNOWN_ESTIMATE = asLastKnown(sql`estimate_hour`);
export const KNOWN_CODE = sql`p.prefix || '-' || ${KNOWN_NUMBER}`;

/** Whether Clients see the carried task `t`. */
export const IS_SHOWN_AS_CARRIED = sql`(t.project_id <> p.id OR NOT ${isHiddenFromClients('task', sql`t`)})`;

export const carriedSeenBy = (viewer: Viewer, week: Sql): Sql =>
  sql`${carriedOutOf(week)} AND ${allOf(isClient(viewer) && IS_SHOWN_AS_CARRIED)}`;
