import { type Day, type Period, shiftDay } from '../../contract/dates';
import { sql, type Sql } from '../../platform/database/sql';
import { codeOf, IS_RUNNING } from '../../work/projects/project-sql';
import { HOURS_PER_ASSIGNEE } from '../../work/tasks/task-hours';

// Each table is reached by a key from the row before it, and OFFSET 0 keeps PostgreSQL from turning that
// into a join. With old statistics, as after an import, it would pick joins whose time is quadratic.

const RECORD_OF_SHARE = sql`LATERAL (
  SELECT 'task' AS kind, project_id, name, number, week_time_id, status = 'BACKLOG' AS is_in_backlog, deleted_at
  FROM tasks WHERE id = share.record_id
  UNION ALL
  SELECT 'bug', project_id, title, number, date_trunc('week', deadline::timestamp)::date, status = 'BACKLOG', deleted_at
  FROM bugs WHERE id = share.record_id OFFSET 0)`;

/** Nothing falls due in the backlog, but a deadline that was missed on the way there stays missed. */
const OPEN_SHARES = sql`(
  SELECT t.id AS record_id, a.member_id, CASE WHEN t.status <> 'BACKLOG' THEN t.deadline END AS deadline,
    ${HOURS_PER_ASSIGNEE} AS hours
  FROM task_assignees a,
    LATERAL (SELECT id, parent_id, status, deadline, estimate_hour FROM tasks WHERE id = a.task_id OFFSET 0) t
  WHERE t.parent_id IS NULL AND t.status <> 'COMPLETED'
  UNION ALL
  SELECT id, member_id, CASE WHEN status <> 'BACKLOG' THEN deadline END, estimate_hour FROM bugs
  WHERE member_id IS NOT NULL AND status <> 'RESOLVED')`;

/**
 * The one calculation behind reports and points, as the tables `s` and `p`: each member's share of each
 * task and bug. It is due on the first deadline that it missed, or else on its last.
 */
export const WORK_SHARES = sql`(
  SELECT share.*, share.day > share.due_date AS is_late, r.kind, r.project_id, r.name, r.number,
    CASE WHEN NOT r.is_in_backlog THEN r.week_time_id END AS planned_week
  FROM (
    SELECT record_id, member_id, hours, day, due_date FROM completions
    UNION ALL
    SELECT record_id, member_id, hours, NULL,
      least((SELECT deadline FROM missed_deadlines WHERE record_id = open.record_id), open.deadline)
    FROM ${OPEN_SHARES} AS open
    WHERE NOT EXISTS (SELECT FROM completions WHERE record_id = open.record_id OFFSET 0)
  ) AS share, ${RECORD_OF_SHARE} AS r WHERE r.deleted_at IS NULL
) AS s JOIN LATERAL (SELECT * FROM projects WHERE id = s.project_id OFFSET 0) p ON p.deleted_at IS NULL`;

/** Open work is judged only once its deadline has passed, and never in a project that is resting. */
export const dueOn = (today: Day): Sql =>
  sql`CASE WHEN s.day IS NOT NULL OR (s.due_date < ${today} AND ${IS_RUNNING}) THEN s.due_date END`;

/**
 * Adds the table `counted`: each figure in which a share counts, and on which day. A task that was
 * carried over stays in the plan of each week that missed it.
 */
export const countedShares = (today: Day): Sql => sql`${WORK_SHARES}, LATERAL (
  VALUES ('planned', s.planned_week), ('completed', s.day), ('due', ${dueOn(today)}),
    ('bugs', CASE WHEN s.kind = 'bug' THEN s.day END)
  UNION ALL
  SELECT 'planned', week_time_id FROM carried_tasks
  WHERE task_id = s.record_id AND week_time_id IS DISTINCT FROM s.planned_week
) AS counted (figure, day)`;

export const COUNTED_WEEK = sql`date_trunc('week', counted.day::timestamp)::date`;

export const isWithin = (day: Sql, { start_date, end_date }: Period): Sql =>
  sql`${day} BETWEEN ${start_date}::date AND ${shiftDay(end_date, 6)}::date`;

/** Hours keep six decimals, so that three thirds add up to a whole. */
export const SHARE_JSON = sql`json_build_object('id', s.record_id, 'kind', s.kind, 'project_id', p.id, 'name', s.name,
  'prefix_code', ${codeOf(sql`s.number`)}, 'hours', round(s.hours, 6), 'due_date', s.due_date,
  'completed_on', s.day, 'is_late', s.is_late IS TRUE)`;
