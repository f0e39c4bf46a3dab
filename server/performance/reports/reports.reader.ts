import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type Day, shiftWeek } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE, LIMITS } from '../../contract/limits';
import { sumOf } from '../../contract/numbers';
import type { Viewer } from '../../contract/people';
import { sharePercent, type Span, toHundredths } from '../../contract/points';
import { compareKeys, foldText } from '../../contract/text';
import { BY_MEMBER_NAME, JOB_ROLES_JSON, PERSON_JSON } from '../../people/members/member-sql';
import type { Person } from '../../people/members/members.dto';
import { capacityOf } from '../../planning/load-sql';
import { weeksIn } from '../../planning/week-range';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, query, queryOne, sql, type Sql } from '../../platform/database/sql';
import type { Named } from '../../platform/http/common.dto';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { groupBy, known } from '../../platform/records';
import { ProjectAccess } from '../../work/projects/project-access';
import { visibleTo } from '../../work/projects/project-sql';
import { assertSeesReportOf, reportsVisibleTo } from './report-access';
import type {
  Figures,
  ProjectFigures,
  Report,
  ReportQuery,
  ReportRecordsQuery,
  Sums,
  WeekFigures,
  WorkShare,
} from './reports.dto';
import { countedOn, IS_ON_TIME, isWithin, SHARE_JSON, WORK_SHARES } from './work-shares';

/** One week of one project. */
type Cell = Partial<Sums> & { week_time_id: Day; project: Named | null };

function figuresOf(cells: Cell[]): Figures {
  const total = (field: keyof Sums): number =>
    toHundredths(sumOf(cells.map((cell) => cell[field] ?? 0)));
  return {
    allocated_hours: total('allocated_hours'),
    planned_hours: total('planned_hours'),
    completed_hours: total('completed_hours'),
    due_hours: total('due_hours'),
    on_time_hours: total('on_time_hours'),
    planned_tasks: total('planned_tasks'),
    completed_tasks: total('completed_tasks'),
    resolved_bugs: total('resolved_bugs'),
    on_time_percent: sharePercent(total('on_time_hours'), total('due_hours')),
  };
}

const PROJECT_JSON = sql`json_build_object('id', p.id, 'name', p.name)`;

interface Scope {
  memberId: string;
  weeks: Day[];
  span: Span;
  today: Day;
  /** A condition on `p`. */
  projects: Sql;
}

function workCells(
  manager: EntityManager,
  { memberId, span, today, projects }: Scope,
): Promise<Cell[]> {
  const { planned, completed, due } = countedOn(today);
  return query<Cell>(
    manager,
    sql`SELECT date_trunc('week', counted.day::timestamp)::date AS week_time_id, ${PROJECT_JSON} AS project,
          sum(s.hours) FILTER (WHERE figure = 'planned') AS planned_hours,
          sum(s.hours) FILTER (WHERE figure = 'completed') AS completed_hours,
          sum(s.hours) FILTER (WHERE figure = 'due') AS due_hours,
          sum(s.hours) FILTER (WHERE figure = 'due' AND ${IS_ON_TIME}) AS on_time_hours,
          count(*) FILTER (WHERE figure = 'planned' AND s.kind = 'task') AS planned_tasks,
          count(*) FILTER (WHERE figure = 'completed' AND s.kind = 'task') AS completed_tasks,
          count(*) FILTER (WHERE figure = 'completed' AND s.kind = 'bug') AS resolved_bugs
        FROM ${WORK_SHARES},
          LATERAL (VALUES ('planned', ${planned}), ('completed', ${completed}), ('due', ${due})) AS counted (figure, day)
        WHERE s.member_id = ${memberId} AND ${projects} AND ${isWithin(sql`counted.day`, span)}
        GROUP BY 1, p.id`,
  );
}

/** Every performance, dashboard and summary call is a part of one report. */
@Injectable()
export class ReportsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  async report(viewer: Viewer, filter: ReportQuery): Promise<Report> {
    const scope = await this.scopeOf(viewer, filter);
    const { memberId } = scope;
    return this.dataSource.transaction('REPEATABLE READ', async (manager) => {
      const allocated = await query<Cell>(
        manager,
        sql`SELECT a.week_time_id, a.hours AS allocated_hours, CASE WHEN ${visibleTo(viewer)} THEN ${PROJECT_JSON} END AS project
            FROM allocations a JOIN projects p ON p.id = a.project_id
            WHERE ${allOf(filter.project_id && scope.projects)} AND p.deleted_at IS NULL
              AND a.member_id = ${memberId} AND a.week_time_id = ANY(${scope.weeks}) AND a.hours > 0`,
      );
      const cells = [...allocated, ...(await workCells(manager, scope))];
      const weeks = await query<Pick<WeekFigures, 'week_time_id' | 'capacity' | 'points'>>(
        manager,
        sql`SELECT monday AS week_time_id, ${capacityOf(sql`${memberId}`, sql`monday`)} AS capacity,
              (SELECT sum(points) FROM point_entries WHERE member_id = ${memberId} AND week_time_id = monday) AS points
            FROM unnest(${scope.weeks}::date[]) AS monday ORDER BY monday`,
      );
      const person = await queryOne<Pick<Report, 'member' | 'roles'>>(
        manager,
        sql`SELECT ${PERSON_JSON} AS member, ${JOB_ROLES_JSON} AS roles FROM members m WHERE m.id = ${memberId}`,
      );

      const byWeek = groupBy(cells, ({ week_time_id }) => week_time_id);
      const posted = weeks.flatMap(({ points }) => points ?? []);
      return {
        ...person,
        ...figuresOf(cells),
        points: posted.length > 0 ? toHundredths(sumOf(posted)) : null,
        weeks: weeks.map((week) => ({
          ...week,
          ...figuresOf(byWeek.get(week.week_time_id) ?? []),
        })),
        projects: [...groupBy(cells, ({ project }) => project?.id).values()]
          .map((own) => ({ project: known(own[0]).project, ...figuresOf(own) }))
          .sort((a, b) => compareKeys(sortKeyOf(a), sortKeyOf(b))),
      };
    });
  }

  async records(viewer: Viewer, filter: ReportRecordsQuery): Promise<Page<WorkShare>> {
    const { memberId, span, today, projects } = await this.scopeOf(viewer, filter);
    const day = countedOn(today)[filter.figure];
    return selectPage(this.dataSource.manager, {
      columns: sql`${SHARE_JSON} AS share`,
      from: WORK_SHARES,
      where: allOf(sql`s.member_id = ${memberId}`, projects, isWithin(day, span)),
      orderBy: sql`${day} DESC, p.id, s.number`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
      present: ({ share }: { share: WorkShare }) => share,
    });
  }

  people(viewer: Viewer, paging: PageQuery): Promise<Page<Person>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`m.id, m.name, m.avatar`,
      from: sql`members m`,
      where: allOf(sql`m.status = 'Active' AND m.type <> 'Client'`, reportsVisibleTo(viewer)),
      orderBy: BY_MEMBER_NAME,
      window: windowOf(paging, LIMITS.pageSize),
      present: (person: Person) => person,
    });
  }

  /** Without a range, the weeks up to this one. */
  private async scopeOf(viewer: Viewer, filter: ReportQuery): Promise<Scope> {
    const { manager } = this.dataSource;
    const { member_id: memberId = viewer.id, week_time_id, view_week_no } = filter;
    await assertSeesReportOf(manager, viewer, memberId);
    const today = await this.clock.today(manager);
    const start_date =
      week_time_id ??
      filter.start_date ??
      (view_week_no ? shiftWeek(today, 1 - view_week_no) : undefined);
    const end_date =
      week_time_id ?? filter.end_date ?? (start_date && start_date > today ? start_date : today);
    const weeks = weeksIn({ start_date, end_date }, today);
    const span = { start_date: known(weeks[0]), end_date: known(weeks.at(-1)) };
    return {
      memberId,
      weeks,
      span,
      today,
      projects: await this.access.within(viewer, filter.project_id),
    };
  }
}

/** By name, with other work last. */
const sortKeyOf = ({ project }: ProjectFigures): string =>
  project ? `0${foldText(project.name)}${project.id}` : '1';
