import { type Day, mondayOf, shiftWeek } from '../../contract/dates';
import { termOn } from '../../people/settings/term-history';
import { Sql, sql } from '../../platform/database/sql';
import { runsIn } from '../../work/projects/project-stops';
import { ENTRIES, HAS_HOURS, hoursToCome, IS_APPROVED, IS_OWED } from '../timesheets/timesheet-sql';
import { isInternalWeek } from '../weeks/extended-weeks';
import { CreditRule } from './credits.dto';

// Pieces for statements that name the projects table `p`.

export const creditSourceIn = (week: Sql): Sql => sql`coalesce((
  SELECT used_by FROM credit_rules WHERE project_id = p.id AND effective_from <= ${week}
  ORDER BY effective_from DESC LIMIT 1), 'ALLOCATED')`;

export const creditHoursIn = (week: Sql): Sql => sql`${termOn('credit_hours', week)}::numeric`;

/** An internal project bills nobody, so all of its hours count. */
const USES_CREDITS = sql`(e.is_billable OR p.type = 'INTERNAL')`;

/** Spares other projects a read of their entries. */
const COUNTS_ENTRIES = sql`EXISTS (SELECT FROM credit_rules WHERE project_id = p.id AND used_by = 'APPROVED')`;

/**
 * A table of the `hours` that have used credits on each `date`, with its `week` and the `credit_hours` of that week.
 * Allocated hours are used on their Monday. A `proposed` rule counts as if it were stored.
 */
export const usedCredits = (today: Day, proposed?: CreditRule): Sql => sql`(
  SELECT date, week, hours, source, ${creditHoursIn(sql`week`)} AS credit_hours FROM (
    SELECT 'ALLOCATED' AS source, week_time_id AS date, week_time_id AS week, sum(hours) AS hours FROM allocations
    WHERE project_id = p.id AND week_time_id <= ${today} AND hours > 0
    GROUP BY week_time_id HAVING ${runsIn(sql`allocations.week_time_id`)}
    UNION ALL
    SELECT 'APPROVED', e.date, s.week_time_id, sum(e.hours) FROM ${ENTRIES}
    WHERE ${proposed ? sql`TRUE` : COUNTS_ENTRIES} AND e.project_id = p.id AND ${IS_APPROVED} AND ${USES_CREDITS} GROUP BY e.date, s.week_time_id
  ) AS counted
  WHERE source = coalesce(CASE WHEN week >= ${proposed?.effective_from ?? null} THEN ${proposed?.used_by ?? null} END, ${creditSourceIn(sql`week`)})
    AND NOT ${isInternalWeek(sql`week`)})`;

/**
 * A table of the `hours` and `tentative_hours` that will use credits in each `week`. Where approved hours use them, that
 * takes in what is logged and not yet approved, and the rest of this week's plan and of last week's that is owed.
 */
export function comingCredits(today: Day): Sql {
  const monday = mondayOf(today);
  return sql`(
    SELECT week, sum(hours) AS hours, sum(tentative_hours) AS tentative_hours, ${creditHoursIn(sql`week`)} AS credit_hours FROM (
      SELECT a.week_time_id AS week, CASE WHEN a.week_time_id >= ${monday} THEN a.tentative_hours ELSE 0 END AS tentative_hours,
        CASE WHEN a.week_time_id > ${monday} OR ${creditSourceIn(sql`a.week_time_id`)} = 'APPROVED' THEN ${hoursToCome(monday)} ELSE 0 END AS hours
      FROM allocations a WHERE a.project_id = p.id AND a.week_time_id >= ${shiftWeek(monday, -1)}
      UNION ALL
      SELECT s.week_time_id, 0, e.hours FROM ${ENTRIES}
      WHERE ${COUNTS_ENTRIES} AND s.project_id = p.id AND s.status <> 'APPROVED' AND e.statement_id IS NULL
        AND ${USES_CREDITS} AND ${creditSourceIn(sql`s.week_time_id`)} = 'APPROVED'
    ) AS counted
    WHERE NOT ${isInternalWeek(sql`week`)} GROUP BY week)`;
}

/** `UsageFacts`, as JSON. A week whose hours are only partly approved sets no weekly rate. */
export const usageFactsOn = (today: Day): Sql => sql`(
  SELECT json_build_object('total', p.total_credits, 'credit_hours', ${creditHoursIn(sql`${today}`)},
    'used_credits', coalesce(sum(credits), 0), 'weekly_hours', coalesce((array_agg(hours ORDER BY week DESC) FILTER (WHERE NOT is_partial))[1], 0))
  FROM (SELECT week, sum(hours) AS hours, sum(hours / credit_hours) AS credits,
          source = 'APPROVED' AND (week = ${mondayOf(today)} OR EXISTS (
            SELECT FROM timesheets s WHERE s.project_id = p.id AND s.week_time_id = week AND s.status <> 'APPROVED' AND ${HAS_HOURS})
            OR (week = ${shiftWeek(mondayOf(today), -1)} AND EXISTS (
              SELECT FROM allocations a WHERE a.project_id = p.id AND a.week_time_id = week AND ${IS_OWED}))) AS is_partial
        FROM ${usedCredits(today)} AS used GROUP BY week, source) AS weeks)`;
