import { Controller, Get, Param, Query } from '@nestjs/common';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Person } from '../../platform/access/person';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { pageOf, PageQuery, windowOf } from '../../platform/http/paging';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import {
  ProjectFigures,
  Report,
  ReportQuery,
  ReportRecord,
  ReportRecordsQuery,
  WeekFigures,
} from './reports.dto';
import { ReportsReader } from './reports.reader';

@Controller('v1')
export class ReportsController {
  constructor(private readonly reader: ReportsReader) {}

  @Get('member-role-relations/dashboard/:id')
  @Allow(isStaff)
  @Returns(Report, "A member's whole report")
  report(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() filter: ReportQuery,
  ): Promise<One<Report>> {
    return one(this.reader.report(actor, { ...filter, member_id: id }));
  }

  @Get('member-project-performances/all-projects')
  @Allow(isStaff)
  @Returns(Report, 'The same report, by `member_id`')
  allProjects(@CurrentActor() actor: Actor, @Query() filter: ReportQuery): Promise<One<Report>> {
    return one(this.reader.report(actor, filter));
  }

  @Get('members/summary/dev')
  @Allow(isStaff)
  @Returns(Report, 'The report of one week, this one by default')
  summary(@CurrentActor() actor: Actor, @Query() filter: ReportQuery): Promise<One<Report>> {
    return one(this.reader.report(actor, { ...filter, view_week_no: filter.view_week_no ?? 1 }));
  }

  @Get('member-project-performances')
  @Allow(isStaff)
  @ReturnsList(ProjectFigures, "A report's projects")
  async projects(
    @CurrentActor() actor: Actor,
    @Query() filter: ReportQuery,
  ): Promise<Page<ProjectFigures>> {
    const { projects } = await this.reader.report(actor, filter);
    return pageOf(projects, windowOf(filter, DEFAULT_WORK_PAGE_SIZE));
  }

  @Get('member-weekly-performances')
  @Allow(isStaff)
  @ReturnsList(WeekFigures, "A report's weeks")
  async weeks(
    @CurrentActor() actor: Actor,
    @Query() filter: ReportQuery,
  ): Promise<Page<WeekFigures>> {
    const { weeks } = await this.reader.report(actor, filter);
    return pageOf(weeks, windowOf(filter, DEFAULT_WORK_PAGE_SIZE));
  }

  @Get(['member-weekly-resources/dashboard/:id', 'week-goal-tasks/dashboard/:id'])
  @Allow(isStaff)
  @ReturnsList(WeekFigures, "The weeks of this member's report")
  weeksOf(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() filter: ReportQuery,
  ): Promise<Page<WeekFigures>> {
    return this.weeks(actor, { ...filter, member_id: id });
  }

  @Get('reports/records')
  @Allow(isStaff)
  @ReturnsList(ReportRecord, 'The tasks and bugs behind a figure')
  records(
    @CurrentActor() actor: Actor,
    @Query() filter: ReportRecordsQuery,
  ): Promise<Page<ReportRecord>> {
    return this.reader.records(actor, filter);
  }

  @Get('reports/people')
  @Allow(isStaff)
  @ReturnsList(Person, 'Those whose reports and points I may see')
  people(@CurrentActor() actor: Actor, @Query() paging: PageQuery): Promise<Page<Person>> {
    return this.reader.people(actor, paging);
  }
}
