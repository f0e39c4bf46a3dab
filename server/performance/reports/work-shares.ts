import { type Day, shiftDay } from '../../contract/dates';
import type { ReportedRecords, Span } from '../../contract/points';
import { TASK_HOURS } from '../../planning/load-sql';
import { sql, type Sql } from '../../platform/database/sql';
import { IS_RUNNING } from '../../work/projects/project-sql';

const RECORDS = sql`(
  SELECT 'task' AS kind, t.id, t.project_id, t.name, t.number, t.week_time_id FROM tasks t WHERE t.deleted_at IS NULL
  UNION ALL
  SELECT 'bug', id, project_id, title, number, date_trunc('week', deadline::timestamp)::date
  FROM bugs WHERE deleted_at IS NULL)`;

const OPEN_SHARES = sql`(
  SELECT t.id AS record_id, a.member_id, t.deadline,
    ${TASK_HOURS} / (SELECT count(*) FROM task_assignees WHERE task_id = t.id) AS hours
  FROM tasks t JOIN task_assignees a ON a.task_id = t.id
  WHERE t.parent_id IS NULL AND t.status NOT IN ('BACKLOG', 'COMPLETED')
  UNION ALL
  SELECT id, member_id, deadline, estimate_hour FROM bugs
  WHERE member_id IS NOT NULL AND status NOT IN ('BACKLOG', 'RESOLVED'))`;

/**
 * The one calculation behind reports and points, as the tables `s` and `p`: each member's share of each
 * task and bug. It is due on the first deadline that it missed, or else on its last.
 */
export const WORK_SHARES = sql`(
  SELECT share.*, share.day > share.due_date AS is_late, r.kind, r.project_id, r.name, r.number,
    r.week_time_id AS planned_week
  FROM (
    SELECT record_id, member_id, hours, day, due_date FROM completions
    UNION ALL
    SELECT record_id, member_id, hours, NULL, least(missed.deadline, open.deadline)
    FROM ${OPEN_SHARES} AS open LEFT JOIN missed_deadlines missed USING (record_id)
    WHERE NOT EXISTS (SELECT FROM completions WHERE record_id = open.record_id)
  ) AS share JOIN ${RECORDS} AS r ON r.id = share.record_id
) AS s JOIN projects p ON p.id = s.project_id AND p.deleted_at IS NULL`;

/**
 * The day by which a share counts in each figure, or null where it does not. Open work is judged only once
 * its deadline has passed, and never in a project that is resting.
 */
export const countedOn = (today: Day): Record<ReportedRecords, Sql> => ({
  planned: sql`s.planned_week`,
  completed: sql`s.day`,
  due: sql`CASE WHEN s.day IS NOT NULL OR (s.due_date < ${today} AND ${IS_RUNNING}) THEN s.due_date END`,
  bugs: sql`CASE WHEN s.kind = 'bug' THEN s.day END`,
});

export const isWithin = (day: Sql, { start_date, end_date }: Span): Sql =>
  sql`${day} BETWEEN ${start_date}::date AND ${shiftDay(end_date, 6)}::date`;

export const IS_ON_TIME = sql`s.is_late IS FALSE`;

export const SHARE_JSON = sql`json_build_object('id', s.record_id, 'kind', s.kind, 'project_id', p.id, 'name', s.name,
  'prefix_code', p.prefix || '-' || s.number, 'hours', round(s.hours, 2), 'due_date', s.due_date,
  'completed_on', s.day, 'is_late', s.is_late IS TRUE)`;
