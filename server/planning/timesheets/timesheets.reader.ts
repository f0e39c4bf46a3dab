import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Day, mondayOf } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { compareKeys, compareNames } from '../../contract/text';
import type { Page } from '../../platform/database/select-page';
import { allOf, isAnyOf, nameOrder, sql } from '../../platform/database/sql';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../../work/projects/project-access';
import { visibleTo } from '../../work/projects/project-sql';
import { HAS_HOURS } from './timesheet-sql';
import { hoursVisibleTo, waitingFor } from './timesheet.policy';
import { TIMESHEETS } from './timesheet.presenter';
import { Timesheet, TimesheetsQuery } from './timesheets.dto';

@Injectable()
export class TimesheetsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: TimesheetsQuery): Promise<Page<Timesheet>> {
    const { project_id, member_id, week_time_id, start_date, end_date, is_waiting } = filter;
    assertDateOrder(filter);
    return TIMESHEETS.page(this.manager, {
      where: allOf(
        await this.access.within(viewer, project_id),
        hoursVisibleTo(viewer),
        HAS_HOURS,
        is_waiting && waitingFor(viewer),
        isAnyOf(sql`s.status`, filter.statuses),
        member_id && sql`s.member_id = ${member_id}`,
        week_time_id && sql`s.week_time_id = ${week_time_id}`,
        start_date && sql`s.week_time_id >= ${mondayOf(start_date)}`,
        end_date && sql`s.week_time_id <= ${end_date}`,
      ),
      orderBy: sql`s.week_time_id ${is_waiting ? sql`ASC` : sql`DESC`}, ${nameOrder(sql`p.name`)}, s.created_at, s.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  get(viewer: Viewer, id: string): Promise<Timesheet> {
    return TIMESHEETS.load(this.manager, id, hoursVisibleTo(viewer));
  }
}

/** In order of project. */
export async function loadOwnSheets(
  manager: EntityManager,
  viewer: Viewer,
  week: Day,
): Promise<Timesheet[]> {
  const sheets = await TIMESHEETS.where(
    manager,
    allOf(
      sql`s.member_id = ${viewer.id} AND s.week_time_id = ${week}`,
      visibleTo(viewer),
      HAS_HOURS,
    ),
  );
  return sheets.sort(
    (a, b) => compareNames(a.project.name, b.project.name) || compareKeys(a.id, b.id),
  );
}
