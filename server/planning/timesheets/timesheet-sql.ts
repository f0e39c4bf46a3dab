import { sql, Sql } from '../../platform/database/sql';
import { admitsWorkOf } from '../../work/projects/project-sql';

// Pieces for statements that name time entries `e`, their timesheets `s` and their projects `p`.

export const ENTRIES = sql`time_entries e JOIN timesheets s ON s.id = e.timesheet_id`;

/** Hours on a statement stay approved when the rest of their week is reopened. */
export const IS_APPROVED = sql`(s.status = 'APPROVED' OR e.statement_id IS NOT NULL)`;

export const HAS_HOURS = sql`EXISTS (SELECT FROM time_entries WHERE timesheet_id = s.id)`;

/** The contract's `isEditable`. */
export const IS_EDITABLE = sql`s.status IN ('OPEN', 'REJECTED')`;

/** Its member has left the studio or the project, so its leads settle it. */
export const IS_LEFT_BEHIND = sql`(s.status <> 'APPROVED' AND NOT ${admitsWorkOf(sql`s.member_id`)})`;

export const jobRoleIdsOf = (memberId: Sql): Sql =>
  sql`ARRAY(SELECT role_id FROM member_roles WHERE member_id = ${memberId} ORDER BY ordinal)`;

/** The statement that holds the latest of the sheet's hours, as JSON. */
export const LATEST_STATEMENT = sql`(
  SELECT json_build_object('id', id, 'number', number, 'end_date', end_date) FROM statements
  WHERE id IN (SELECT statement_id FROM time_entries WHERE timesheet_id = s.id) ORDER BY end_date DESC, id LIMIT 1)`;

export const hasApprovedSheet = (allocation: Sql): Sql => sql`EXISTS (
  SELECT FROM timesheets WHERE (member_id, week_time_id, project_id, status)
    = (${allocation}.member_id, ${allocation}.week_time_id, ${allocation}.project_id, 'APPROVED'))`;
