import type { EntityManager } from 'typeorm';
import type { Day, Period } from '../../contract/dates';
import type { Viewer } from '../../contract/people';
import type { ReportedRecords } from '../../contract/points';
import { capacityOf } from '../../planning/weeks/capacity-sql';
import { allOf, nameOrder, query, sql, type Sql } from '../../platform/database/sql';
import type { Named } from '../../platform/http/common.dto';
import { visibleTo } from '../../work/projects/project-sql';
import { hasAssignee, percentOf, periodStartOf, targetAround, totalAround } from '../kpis/kpi-sql';
import { seesFiguresOf } from '../kpis/kpi.policy';
import { holdsFor } from '../visibility/audience';
import type { KpiFigures, Sums, WeekFigures } from './reports.dto';
import { linesOf } from './week-lines';

// One statement for each part of a report, however many weeks and projects it has.

export interface ReportScope {
  viewer: Viewer;
  memberId: string;
  weeks: Day[];
  span: Period;
  today: Day;
  /** A condition on `p`. It admits deleted projects, whose lines stay. */
  projects: Sql;
  isOneProject: boolean;
}

/** One week of one project. */
export type Cell = Partial<Sums> & { week_time_id: Day; project: Named | null };

const PROJECT_JSON = sql`json_build_object('id', p.id, 'name', p.name)`;

export function allocatedCells(manager: EntityManager, scope: ReportScope): Promise<Cell[]> {
  return query<Cell>(
    manager,
    sql`SELECT a.week_time_id, a.hours AS allocated_hours,
          CASE WHEN ${visibleTo(scope.viewer)} THEN ${PROJECT_JSON} END AS project
        FROM allocations a JOIN projects p ON p.id = a.project_id
        WHERE ${allOf(scope.isOneProject && scope.projects)} AND p.deleted_at IS NULL
          AND a.member_id = ${scope.memberId} AND a.week_time_id = ANY(${scope.weeks}) AND a.hours > 0`,
  );
}

/** Which of the lines `l` stand behind each figure. */
export const LINES_OF_FIGURE: Record<ReportedRecords, Sql> = {
  planned: sql`l.is_planned`,
  completed: sql`l.is_completed`,
  unconfirmed: sql`l.is_completed AND l.confirmed_hours < l.hours`,
  due: sql`l.due_hours IS NOT NULL`,
  bugs: sql`l.is_completed AND l.kind = 'bug'`,
};

export function workCells(manager: EntityManager, scope: ReportScope): Promise<Cell[]> {
  const { planned, completed, unconfirmed, bugs } = LINES_OF_FIGURE;
  return query<Cell>(
    manager,
    sql`SELECT l.week_time_id, json_build_object('id', l.project_id, 'name', l.project_name) AS project,
          sum(l.hours) FILTER (WHERE ${planned}) AS planned_hours,
          sum(l.hours) FILTER (WHERE ${completed}) AS completed_hours,
          sum(l.hours - l.confirmed_hours) FILTER (WHERE ${unconfirmed}) AS unconfirmed_hours,
          sum(l.due_hours) AS due_hours,
          sum(l.due_hours) FILTER (WHERE l.completed_on IS NOT NULL AND NOT l.is_late) AS on_time_hours,
          count(*) FILTER (WHERE ${planned} AND l.kind = 'task') AS planned_tasks,
          count(*) FILTER (WHERE ${planned} AND l.kind = 'bug') AS planned_bugs,
          count(*) FILTER (WHERE ${completed} AND l.kind = 'task') AS completed_tasks,
          count(*) FILTER (WHERE ${bugs}) AS resolved_bugs
        FROM ${linesOf(scope)} WHERE ${scope.projects}
        GROUP BY l.week_time_id, l.project_id, l.project_name ORDER BY l.week_time_id DESC`,
  );
}

type WeekFacts = Pick<WeekFigures, 'week_time_id' | 'capacity' | 'points'>;

export function weekFacts(
  manager: EntityManager,
  { memberId, weeks }: ReportScope,
): Promise<WeekFacts[]> {
  return query<WeekFacts>(
    manager,
    sql`SELECT monday AS week_time_id,
          coalesce((SELECT (working->'capacity')::numeric FROM point_entries
                    WHERE member_id = ${memberId} AND week_time_id = monday AND created_by IS NULL),
                   ${capacityOf(sql`${memberId}`, sql`monday`)}) AS capacity,
          (SELECT sum(points) FROM point_entries WHERE member_id = ${memberId} AND week_time_id = monday) AS points
        FROM unnest(${weeks}::date[]) AS monday ORDER BY monday`,
  );
}

/** Over the periods that have begun and hold one of the report's Mondays, if the KPI was theirs in them. */
export function kpiFigures(
  manager: EntityManager,
  { viewer, memberId, weeks, today }: ReportScope,
): Promise<KpiFigures[]> {
  const member = sql`${memberId}::uuid`;
  const day = sql`period.start_date`;
  const isAssigned = hasAssignee(sql`a.member_id = ${member}`);
  const wasEverTheirs = sql`${isAssigned}
    OR EXISTS (SELECT FROM kpi_logs WHERE kpi_id = k.id AND member_id = ${member})
    OR EXISTS (SELECT FROM kpi_reviews WHERE kpi_id = k.id AND member_id = ${member})`;
  const isExpected = sql`k.is_running AND ${day} >= k.open_period AND ${isAssigned}`;
  return query<KpiFigures>(
    manager,
    sql`SELECT k.id, k.name, k.unit, sum(own.value) AS value, sum(own.target) AS kpi_target,
          ${percentOf(sql`sum(own.value)`, sql`sum(own.target)`)} AS complete_percent
        FROM kpis k,
          LATERAL (SELECT DISTINCT ${periodStartOf(sql`monday`)} AS start_date
                   FROM unnest(${weeks}::date[]) AS monday WHERE monday <= ${today}) AS period,
          LATERAL (SELECT ${totalAround(day, member)} AS value, ${targetAround(day)} AS target) AS own
        WHERE k.deleted_at IS NULL AND (${wasEverTheirs}) AND ${holdsFor(viewer, seesFiguresOf(member))}
          AND own.target IS NOT NULL AND (own.value IS NOT NULL OR (${isExpected}) OR EXISTS (
            SELECT FROM kpi_reviews r WHERE (r.kpi_id, r.member_id, r.start_date) = (k.id, ${member}, ${day})))
        GROUP BY k.id ORDER BY ${nameOrder(sql`k.name`)}, k.id`,
  );
}
