import { type Day, shiftWeek } from '../../contract/dates';
import { sql, Sql } from '../../platform/database/sql';
import { admitsWorkOf } from '../../work/projects/project-sql';
import { capacityOf } from '../weeks/capacity-sql';

// Pieces for statements that name time entries `e`, their timesheets `s` and their projects `p`.

export const ENTRIES = sql`time_entries e JOIN timesheets s ON s.id = e.timesheet_id`;

/** Hours on a statement stay approved when the rest of their week is reopened. */
export const IS_APPROVED = sql`(s.status = 'APPROVED' OR e.statement_id IS NOT NULL)`;

/** The same without a join to `s`, for many hours of `p`. */
export const IS_APPROVED_IN_PROJECT = sql`(e.statement_id IS NOT NULL
  OR e.timesheet_id NOT IN (SELECT id FROM timesheets WHERE project_id = p.id AND status <> 'APPROVED'))`;

export const HAS_HOURS = sql`EXISTS (SELECT FROM time_entries WHERE timesheet_id = s.id)`;

/** The contract's `isEditable`. */
export const IS_EDITABLE = sql`s.status IN ('OPEN', 'REJECTED')`;

/** Whoever works in the project, and staff who are planned in a public one that week. */
export const logsHoursIn = (
  memberId: Sql,
  week: Sql,
): Sql => sql`(${admitsWorkOf(memberId)} OR (p.visibility = 'PUBLIC' AND EXISTS (
  SELECT FROM allocations planned JOIN members worker ON worker.id = planned.member_id
  WHERE (planned.project_id, planned.week_time_id, planned.member_id) = (p.id, ${week}, ${memberId}) AND planned.hours > 0
    AND worker.status = 'Active' AND worker.type = 'Member')))`;

export const takesHoursOf = (memberId: Sql, week: Sql): Sql =>
  sql`(p.status <> 'CLOSE' AND ${logsHoursIn(memberId, week)})`;

/** Its member has left the studio or the project, so its leads settle it. */
export const IS_LEFT_BEHIND = sql`(s.status <> 'APPROVED' AND NOT ${logsHoursIn(sql`s.member_id`, sql`s.week_time_id`)})`;

/**
 * As JSON, the sent statement that has closed days of this week to a member who had no sheet in it by then. It closes
 * only weeks that had ended when it was sent, and only if it bills by the hour or the credit.
 */
export const closingStatement = (memberId: Sql, week: Sql): Sql => sql`(
  SELECT json_build_object('id', id, 'number', number, 'end_date', end_date) FROM statements
  WHERE project_id = p.id AND status IN ('SENT', 'PAID') AND end_date >= ${week} AND sent_date >= ${week}::date + 7
    AND (lines @> '[{"kind": "HOURS"}]' OR lines @> '[{"kind": "CREDITS"}]')
    AND NOT EXISTS (SELECT FROM timesheets begun
      WHERE (begun.member_id, begun.week_time_id, begun.project_id) = (${memberId}, ${week}, p.id) AND begun.created_at <= sent_at)
  ORDER BY end_date DESC, id LIMIT 1)`;

export const jobRoleIdsOf = (memberId: Sql): Sql =>
  sql`ARRAY(SELECT role_id FROM member_roles WHERE member_id = ${memberId} ORDER BY ordinal)`;

/** The statement that holds the latest of the sheet's hours, as JSON. */
export const LATEST_STATEMENT = sql`(
  SELECT json_build_object('id', id, 'number', number, 'end_date', end_date) FROM statements
  WHERE id IN (SELECT statement_id FROM time_entries WHERE timesheet_id = s.id) ORDER BY end_date DESC, id LIMIT 1)`;

/** The member of the allocation `a` could work in its week, and has submitted nothing for it. Ask it of last week only. */
export const IS_OWED = sql`(a.hours > 0 AND p.tracks_time AND ${takesHoursOf(sql`a.member_id`, sql`a.week_time_id`)}
  AND NOT EXISTS (SELECT FROM timesheets s WHERE s.member_id = a.member_id AND s.week_time_id = a.week_time_id AND NOT ${IS_EDITABLE})
  AND ${capacityOf(sql`a.member_id`, sql`a.week_time_id`)} > 0)`;

/** What is left of the allocation `a` to log: less what is logged, and nothing once its project is over, or its week unless that is owed. */
export const hoursToCome = (monday: Day): Sql => sql`CASE
  WHEN a.week_time_id < ${shiftWeek(monday, -1)} OR p.status IN ('COMPLETED', 'CLOSE') THEN 0
  WHEN a.week_time_id < ${monday} AND NOT ${IS_OWED} THEN 0
  ELSE coalesce((
    SELECT CASE WHEN ${IS_EDITABLE} THEN greatest(0, a.hours - (SELECT coalesce(sum(hours), 0) FROM time_entries WHERE timesheet_id = s.id)) ELSE 0 END
    FROM timesheets s WHERE (s.member_id, s.week_time_id, s.project_id) = (a.member_id, a.week_time_id, a.project_id)), a.hours) END`;
