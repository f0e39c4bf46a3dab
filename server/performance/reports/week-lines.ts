import { type Day, type Period, shiftDay } from '../../contract/dates';
import { IS_STAFF } from '../../people/members/member-sql';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import { recordOf, sharesWhere, WAS_EMPLOYED } from '../../work/completions/share-sql';
import { IS_RUNNING } from '../../work/projects/project-sql';

// The one calculation behind reports and points. A line is one member's share of one task or bug in one
// week. Posting a week stores its lines, and from then on they are read, not worked out.

export const isWithin = (day: Sql, { start_date, end_date }: Period): Sql =>
  sql`${day} BETWEEN ${start_date}::date AND ${shiftDay(end_date, 6)}::date`;

export const mondayIn = (day: Sql): Sql => sql`date_trunc('week', ${day}::timestamp)::date`;

/** Of the posted line `l`, with any later confirmation. */
export const CONFIRMED_HOURS = sql`CASE WHEN l.confirmed_hours < l.hours AND EXISTS (
  SELECT FROM line_confirmations WHERE record_id = l.record_id AND member_id = l.member_id OFFSET 0)
  THEN l.hours ELSE l.confirmed_hours END`;

/** The columns of `posted_lines`. */
const lineColumns = (confirmedHours: Sql): Sql =>
  sql`member_id, week_time_id, record_id, kind, name, prefix, number, project_id, project_name, hours, due_hours,
    due_date, completed_on, is_completed, is_late, is_planned, is_carried_over, ${confirmedHours} AS confirmed_hours`;

export const POSTED_LINES = sql`(SELECT ${lineColumns(CONFIRMED_HOURS)} FROM posted_lines l)`;

/** Every record that may have a line in these weeks, so that a posting need not visit the others. */
const recordsAround = (span: Period): Sql => sql`ARRAY(
  SELECT id FROM tasks WHERE ${isWithin(sql`week_time_id`, span)} OR ${isWithin(sql`deadline`, span)}
  UNION SELECT id FROM bugs WHERE ${isWithin(sql`deadline`, span)}
  UNION SELECT task_id FROM carried_tasks WHERE ${isWithin(sql`week_time_id`, span)}
  UNION SELECT record_id FROM completions WHERE ${isWithin(sql`day`, span)} OR ${isWithin(sql`due_date`, span)}
  UNION SELECT record_id FROM misses WHERE ${isWithin(sql`week_time_id`, span)})`;

/**
 * Each day on which a present share counts.
 * - Open work counts as due once its deadline has passed, until that miss is stored, and only in a running project.
 * - Late work counts as due through its stored misses. 'completed late' adds its completion to their lines.
 * - Work that meets a deadline which the member set counts as due when it is completed, so that it cannot make a later week good.
 */
const factsOfShares = (shares: Sql, today: Day): Sql => sql`
  SELECT s.member_id, s.record_id, fact.day, fact.figure, s.hours, s.confirmed_hours, fact.due_hours,
    CASE WHEN s.completed_on IS NULL THEN s.deadline ELSE due.day END AS due_date, s.completed_on,
    (s.completed_on IS NOT NULL AND s.finished_on > due.day) IS TRUE AS is_late
  FROM ${shares} AS s,
    LATERAL (SELECT * FROM projects WHERE id = s.project_id AND deleted_at IS NULL OFFSET 0) AS p,
    LATERAL (SELECT least(s.deadline, s.first_miss)) AS due (day),
    LATERAL (
      SELECT 'planned', s.planned_week, NULL::numeric
      UNION ALL SELECT 'carried', week_time_id, NULL FROM carried_tasks
        WHERE task_id = s.record_id AND week_time_id IS DISTINCT FROM s.planned_week
      UNION ALL SELECT 'completed', s.completed_on, NULL WHERE NOT s.is_posted
      UNION ALL SELECT 'due',
          CASE WHEN s.is_self_dated AND s.first_miss IS DISTINCT FROM due.day THEN s.completed_on ELSE due.day END, s.hours
        WHERE s.completed_on IS NOT NULL AND s.finished_on <= due.day AND NOT s.is_posted
      UNION ALL SELECT 'due', s.deadline, s.due_hours
        WHERE s.completed_on IS NULL AND s.deadline < ${today} AND (s.finished_on <= s.deadline) IS NOT TRUE
          AND NOT s.is_posted AND ${IS_RUNNING} AND NOT EXISTS (
            SELECT FROM misses WHERE (record_id, member_id, deadline) = (s.record_id, s.member_id, s.deadline) OFFSET 0)
      UNION ALL SELECT 'completed late', week_time_id, NULL FROM misses
        WHERE record_id = s.record_id AND member_id = s.member_id AND s.completed_on IS NOT NULL AND s.finished_on > deadline
    ) AS fact (figure, day, due_hours)`;

/** Of the miss `x`: its record was not completed, ready to test or cancelled in time after all. */
export const IS_UNMET = sql`NOT EXISTS (
  SELECT FROM completions WHERE record_id = x.record_id AND day <= x.deadline
  UNION ALL SELECT FROM record_basis WHERE record_id = x.record_id AND least(fixed_on, cancelled_on) <= x.deadline OFFSET 0)`;

const factsOfMisses = (today: Day): Sql => sql`
  SELECT member_id, record_id, week_time_id, 'due', NULL, NULL, hours, deadline, NULL, FALSE
  FROM misses x WHERE (deadline < ${today} OR cause = 'CARRIED') AND ${IS_UNMET} AND ${WAS_EMPLOYED}`;

/** Work that a posted week holds as completed is still due, and on time, in the later week that it was given. */
const FACTS_OF_EARLY_WORK = sql`
  SELECT member_id, record_id, due_date, 'due', hours, ${CONFIRMED_HOURS}, hours, due_date, completed_on, FALSE
  FROM posted_lines l WHERE is_completed AND due_date > week_time_id + 6 AND due_hours IS NULL`;

/** A freelancer earns no points, so their hours need no confirmation. */
const CONFIRMED_IF_STAFF = sql`CASE WHEN (SELECT ${IS_STAFF} FROM members m WHERE m.id = l.member_id)
  THEN l.confirmed_hours ELSE l.hours END`;

interface LineScope {
  span: Period;
  today: Day;
  /** Everyone, without one. */
  memberId?: string;
}

/** The lines of these weeks as work stands now, whether or not the weeks are posted. */
export function presentLines({ span, today, memberId }: LineScope): Sql {
  const shares = sharesWhere(
    memberId ? sql`a.member_id = ${memberId}` : sql`a.record_id = ANY(${recordsAround(span)})`,
  );
  return sql`(
    SELECT ${lineColumns(CONFIRMED_IF_STAFF)} FROM (
      SELECT line.*, r.kind, r.name, p.prefix, r.number, r.project_id, p.name AS project_name
      FROM (
        SELECT member_id, ${mondayIn(sql`day`)} AS week_time_id, record_id,
          coalesce(max(hours), max(due_hours)) AS hours,
          coalesce(max(confirmed_hours), max(due_hours)) AS confirmed_hours, max(due_hours) AS due_hours,
          coalesce(min(due_date) FILTER (WHERE figure = 'due'), min(due_date)) AS due_date,
          min(completed_on) AS completed_on, bool_or(figure = 'completed') AS is_completed,
          bool_or(is_late) AS is_late, bool_or(figure IN ('planned', 'carried')) AS is_planned,
          bool_or(figure = 'carried') AS is_carried_over
        FROM (${factsOfShares(shares, today)} UNION ALL ${factsOfMisses(today)} UNION ALL ${FACTS_OF_EARLY_WORK}) AS fact
        WHERE ${allOf(isWithin(sql`day`, span), memberId && sql`member_id = ${memberId}`)}
        GROUP BY 1, 2, 3
      ) AS line, ${recordOf(sql`line.record_id`)} AS r,
        LATERAL (SELECT prefix, name FROM projects WHERE id = r.project_id OFFSET 0) AS p
    ) AS l)`;
}

/** A member's lines `l`, stored or present, with their projects `p`. */
export const linesOf = (scope: Required<LineScope>): Sql => sql`(
  SELECT * FROM ${POSTED_LINES} AS posted
  WHERE member_id = ${scope.memberId} AND ${isWithin(sql`week_time_id`, scope.span)}
  UNION ALL
  SELECT * FROM ${presentLines(scope)} AS present WHERE week_time_id NOT IN (SELECT week_time_id FROM posted_weeks)
) AS l JOIN LATERAL (SELECT * FROM projects WHERE id = l.project_id OFFSET 0) AS p ON TRUE`;

/** The line `l` as a `WorkShare`. */
export const shareJson = (hours = sql`l.hours`): Sql => sql`json_build_object(
  'id', l.record_id, 'kind', l.kind, 'project_id', l.project_id, 'name', l.name,
  'prefix_code', l.prefix || '-' || l.number, 'hours', ${hours}, 'confirmed_hours', least(l.confirmed_hours, ${hours}),
  'due_hours', l.due_hours, 'due_date', l.due_date, 'completed_on', l.completed_on, 'is_late', l.is_late)`;
