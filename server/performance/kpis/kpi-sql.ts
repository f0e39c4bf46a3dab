import type { Period } from '../../contract/dates';
import { type Sql, sql } from '../../platform/database/sql';

// Pieces for statements that name the kpis table `k`.

export const hasAssignee = (condition: Sql): Sql =>
  sql`EXISTS (SELECT FROM kpi_assignees a WHERE a.kpi_id = k.id AND (${condition}))`;

export const kpiWithId = (id: string | Sql): Sql =>
  sql`kpis k WHERE k.id = ${id} AND k.deleted_at IS NULL`;

const PERIOD_UNIT = sql`CASE k.frequency WHEN 'WEEKLY' THEN 'week' ELSE 'month' END`;

/** The contract's `periodOf`. */
export const periodStartOf = (day: Sql): Sql =>
  sql`date_trunc(${PERIOD_UNIT}, ${day}::timestamp)::date`;
const periodEndOf = (day: Sql): Sql =>
  sql`((${periodStartOf(day)} + ('1 ' || ${PERIOD_UNIT})::interval)::date - 1)`;

/** Deleted logs count too, once a review has recorded them. */
export const HAS_LOGS = sql`(EXISTS (SELECT FROM kpi_logs WHERE kpi_id = k.id AND deleted_at IS NULL)
  OR EXISTS (SELECT FROM kpi_reviews WHERE kpi_id = k.id AND value IS NOT NULL))`;

export const LATEST_TARGET = sql`(SELECT value FROM kpi_targets WHERE kpi_id = k.id ORDER BY since DESC LIMIT 1)`;

/** A period's target is the last one set before it ended. */
export const targetAround = (day: Sql): Sql => sql`(
  SELECT value FROM kpi_targets WHERE kpi_id = k.id AND since <= ${periodEndOf(day)}
  ORDER BY since DESC LIMIT 1)`;

/** A FROM with its WHERE, for the logs of the period that holds the day. */
export const logsAround = (day: Sql): Sql => sql`kpi_logs logged
  WHERE logged.kpi_id = k.id AND logged.deleted_at IS NULL
    AND logged.date BETWEEN ${periodStartOf(day)} AND ${periodEndOf(day)}`;

/** Null, not 0, without logs. */
export const totalAround = (day: Sql, memberId: Sql): Sql =>
  sql`(SELECT sum(logged.value) FROM ${logsAround(day)} AND logged.member_id = ${memberId})`;

export const percentOf = (value: Sql, target: Sql): Sql =>
  sql`round(100 * ${value} / ${target}, 2)`;

export const periodsTable = (periods: Period[]): Sql =>
  sql`jsonb_to_recordset(${JSON.stringify(periods)}) AS period (start_date date, end_date date)`;
