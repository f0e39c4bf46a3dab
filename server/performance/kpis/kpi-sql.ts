import type { EntityManager } from 'typeorm';
import type { Period } from '../../contract/dates';
import type { Viewer } from '../../contract/people';
import { type Sql, sql } from '../../platform/database/sql';
import { audienceOf, holdsFor, type StaffRule } from '../audience';

// Pieces for statements that name the kpis table `k`.

const leadsTeamOf = (leaderId: Sql, memberId: Sql): Sql => sql`EXISTS (
  SELECT FROM teams t JOIN team_members tm ON tm.team_id = t.id
  WHERE t.leader_id = ${leaderId} AND tm.member_id = ${memberId})`;

export const hasAssignee = (condition: Sql): Sql =>
  sql`EXISTS (SELECT FROM kpi_assignees a WHERE a.kpi_id = k.id AND (${condition}))`;

/** Its owner, its assignees and their team leaders. */
export const seesKpi: StaffRule = (id) =>
  sql`k.owner_id = ${id} OR ${hasAssignee(sql`a.member_id = ${id} OR ${leadsTeamOf(id, sql`a.member_id`)}`)}`;

/** Its owner, and a team leader when it is set for their people only, and not for themselves. */
export const managesKpi: StaffRule = (id) =>
  sql`k.owner_id = ${id} OR (${hasAssignee(sql`TRUE`)}
    AND NOT ${hasAssignee(sql`a.member_id = ${id} OR NOT ${leadsTeamOf(id, sql`a.member_id`)}`)})`;

/** Assignees do not see one another's figures. */
export const seesFiguresOf =
  (memberId: Sql): StaffRule =>
  (id) =>
    sql`(${seesKpi(id)}) AND (${id} IN (k.owner_id, ${memberId}) OR ${leadsTeamOf(id, memberId)})`;

export const kpiWithId = (id: string | Sql): Sql =>
  sql`kpis k WHERE k.id = ${id} AND k.deleted_at IS NULL`;

export const seesKpiWithId = (viewer: Viewer, id: Sql): Sql =>
  sql`EXISTS (SELECT FROM ${kpiWithId(id)} AND ${holdsFor(viewer, seesKpi)})`;

export const kpiAudience = (manager: EntityManager, id: string): Promise<string[]> =>
  audienceOf(manager, kpiWithId(id), seesKpi);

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
