import type { EntityManager } from 'typeorm';
import type { Day, Period } from '../../contract/dates';
import type { Viewer } from '../../contract/people';
import { capacityOf } from '../../planning/load-sql';
import { allOf, folded, query, sql, type Sql } from '../../platform/database/sql';
import type { Named } from '../../platform/http/common.dto';
import { visibleTo } from '../../work/projects/project-sql';
import { holdsFor } from '../audience';
import {
  hasAssignee,
  percentOf,
  periodStartOf,
  seesFiguresOf,
  targetAround,
  totalAround,
} from '../kpis/kpi-sql';
import type { KpiFigures, Sums, WeekFigures } from './reports.dto';
import { COUNTED_WEEK, countedShares, isWithin } from './work-shares';

// One statement for each part of a report, however many weeks and projects it has.

export interface ReportScope {
  viewer: Viewer;
  memberId: string;
  weeks: Day[];
  span: Period;
  today: Day;
  /** A condition on `p`. */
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

export function workCells(
  manager: EntityManager,
  { memberId, span, today, projects }: ReportScope,
): Promise<Cell[]> {
  return query<Cell>(
    manager,
    sql`SELECT ${COUNTED_WEEK} AS week_time_id, ${PROJECT_JSON} AS project,
          sum(s.hours) FILTER (WHERE figure = 'planned') AS planned_hours,
          sum(s.hours) FILTER (WHERE figure = 'completed') AS completed_hours,
          sum(s.hours) FILTER (WHERE figure = 'due') AS due_hours,
          sum(s.hours) FILTER (WHERE figure = 'due' AND NOT s.is_late) AS on_time_hours,
          count(*) FILTER (WHERE figure = 'planned' AND s.kind = 'task') AS planned_tasks,
          count(*) FILTER (WHERE figure = 'planned' AND s.kind = 'bug') AS planned_bugs,
          count(*) FILTER (WHERE figure = 'completed' AND s.kind = 'task') AS completed_tasks,
          count(*) FILTER (WHERE figure = 'bugs') AS resolved_bugs
        FROM ${countedShares(today)}
        WHERE s.member_id = ${memberId} AND ${projects} AND ${isWithin(sql`counted.day`, span)}
        GROUP BY 1, p.id, p.name`,
  );
}

type WeekFacts = Pick<WeekFigures, 'week_time_id' | 'capacity' | 'points'>;

export function weekFacts(
  manager: EntityManager,
  { memberId, weeks }: ReportScope,
): Promise<WeekFacts[]> {
  return query<WeekFacts>(
    manager,
    sql`SELECT monday AS week_time_id, ${capacityOf(sql`${memberId}`, sql`monday`)} AS capacity,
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
        GROUP BY k.id ORDER BY ${folded(sql`k.name`)}, k.id`,
  );
}
