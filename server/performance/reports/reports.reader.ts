import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { shiftWeek } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE, LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { sumOf } from '../../contract/numbers';
import type { Viewer } from '../../contract/people';
import { type ReportedRecords, sharePercent } from '../../contract/points';
import { compareKeys, compareNames } from '../../contract/text';
import { BY_MEMBER_NAME, JOB_ROLES_JSON } from '../../people/members/member-sql';
import { weeksIn } from '../../planning/weeks/weeks.dto';
import { type Person, PERSON_JSON } from '../../platform/access/person';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, hasRows, queryOne, sql, type Sql } from '../../platform/database/sql';
import { inSnapshot } from '../../platform/database/transaction';
import { notFound } from '../../platform/errors/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { assertDefined, groupBy } from '../../platform/utils/collections';
import { visibleEvenIfDeleted } from '../../work/projects/project-sql';
import {
  allocatedCells,
  type Cell,
  kpiFigures,
  LINES_OF_FIGURE,
  type ReportScope,
  weekFacts,
  workCells,
} from './report-parts';
import { assertSeesReportOf, reportsVisibleTo } from './report.policy';
import type {
  Figures,
  ProjectFigures,
  Report,
  ReportQuery,
  ReportRecord,
  ReportRecordsQuery,
  Sums,
  WorkShare,
} from './reports.dto';
import { linesOf, shareJson } from './week-lines';

type RecordRow = Omit<ReportRecord, keyof WorkShare> & { share: WorkShare };

const DAY_OF_FIGURE: Record<ReportedRecords, Sql> = {
  planned: sql`l.week_time_id`,
  completed: sql`l.completed_on`,
  unconfirmed: sql`l.completed_on`,
  due: sql`l.due_date`,
  bugs: sql`l.completed_on`,
};

function figuresOf(cells: Cell[]): Figures {
  const total = (field: keyof Sums): number => sumOf(cells.map((cell) => cell[field] ?? 0));
  return {
    allocated_hours: total('allocated_hours'),
    planned_hours: total('planned_hours'),
    completed_hours: total('completed_hours'),
    unconfirmed_hours: total('unconfirmed_hours'),
    due_hours: total('due_hours'),
    on_time_hours: total('on_time_hours'),
    planned_tasks: total('planned_tasks'),
    planned_bugs: total('planned_bugs'),
    completed_tasks: total('completed_tasks'),
    resolved_bugs: total('resolved_bugs'),
    on_time_percent: sharePercent(total('on_time_hours'), total('due_hours')),
  };
}

/** Every performance, dashboard and summary call is a part of one report. */
@Injectable()
export class ReportsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async report(viewer: Viewer, filter: ReportQuery): Promise<Report> {
    const scope = await this.scopeOf(viewer, filter);
    return inSnapshot(this.dataSource, async (manager) => {
      const cells = [
        ...(await workCells(manager, scope)),
        ...(await allocatedCells(manager, scope)),
      ];
      const weeks = await weekFacts(manager, scope);
      const person = await queryOne<Pick<Report, 'member' | 'roles'>>(
        manager,
        sql`SELECT ${PERSON_JSON} AS member, ${JOB_ROLES_JSON} AS roles FROM members m WHERE m.id = ${scope.memberId}`,
      );

      const byWeek = groupBy(cells, ({ week_time_id }) => week_time_id);
      const posted = weeks.flatMap(({ points }) => points ?? []);
      return {
        ...person,
        ...figuresOf(cells),
        points: posted.length > 0 ? sumOf(posted) : null,
        weeks: weeks.map((week) => ({
          ...week,
          ...figuresOf(byWeek.get(week.week_time_id) ?? []),
        })),
        projects: [...groupBy(cells, ({ project }) => project?.id).values()]
          .map((own) => ({ project: assertDefined(own[0]).project, ...figuresOf(own) }))
          .sort(byProjectName),
        kpis: await kpiFigures(manager, scope),
      };
    });
  }

  async records(viewer: Viewer, filter: ReportRecordsQuery): Promise<Page<ReportRecord>> {
    const scope = await this.scopeOf(viewer, filter);
    const { figure } = filter;
    return selectPage(this.dataSource.manager, {
      columns: sql`${shareJson(figure === 'due' ? sql`l.due_hours` : sql`l.hours`)} AS share, l.week_time_id,
        ${figure === 'planned'} AND l.is_carried_over AS is_carried_over`,
      from: linesOf(scope),
      where: allOf(LINES_OF_FIGURE[figure], scope.projects),
      orderBy: sql`l.week_time_id DESC, ${DAY_OF_FIGURE[figure]} DESC, l.prefix, l.number`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
      present: ({ share, ...place }: RecordRow) => ({ ...share, ...place }),
    });
  }

  people(viewer: Viewer, paging: PageQuery): Promise<Page<Person>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`m.id, m.name, m.avatar`,
      from: sql`members m`,
      where: allOf(sql`m.status = 'Active' AND m.type <> 'Client'`, reportsVisibleTo(viewer)),
      orderBy: BY_MEMBER_NAME,
      window: windowOf(paging, LIMITS.pageSize),
    });
  }

  /** Without a range, the weeks up to this one. */
  private async scopeOf(viewer: Viewer, filter: ReportQuery): Promise<ReportScope> {
    const { manager } = this.dataSource;
    const { member_id: memberId = viewer.id, project_id, week_time_id, view_week_no } = filter;
    await assertSeesReportOf(manager, viewer, memberId);
    const today = await this.clock.today(manager);
    const start_date =
      week_time_id ??
      filter.start_date ??
      (view_week_no ? shiftWeek(filter.end_date ?? today, 1 - view_week_no) : undefined);
    const end_date =
      week_time_id ?? filter.end_date ?? (start_date && start_date > today ? start_date : today);
    const weeks = weeksIn({ start_date, end_date }, today);
    const span = { start_date: assertDefined(weeks[0]), end_date: assertDefined(weeks.at(-1)) };
    const projects = allOf(visibleEvenIfDeleted(viewer), project_id && sql`p.id = ${project_id}`);
    if (project_id && !(await hasRows(manager, sql`projects p WHERE ${projects}`)))
      throw notFound(msg('Project'));
    return { viewer, memberId, weeks, span, today, projects, isOneProject: !!project_id };
  }
}

/** By name, with other work last. */
const byProjectName = ({ project: a }: ProjectFigures, { project: b }: ProjectFigures): number =>
  a && b ? compareNames(a.name, b.name) || compareKeys(a.id, b.id) : Number(!a) - Number(!b);
