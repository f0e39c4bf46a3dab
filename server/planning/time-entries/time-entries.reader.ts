import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { mondayOf } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { allOf, exists, queryOne, Sql, sql } from '../../platform/database/sql';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { RecordsReader } from '../../records/registry/records.reader';
import { ProjectAccess } from '../../work/projects/project-access';
import { IS_APPROVED, takesHoursOf } from '../timesheets/timesheet-sql';
import { hoursVisibleTo } from '../timesheets/timesheet.policy';
import { TimeEntriesQuery, TimeEntry, WorkedHours } from './time-entries.dto';
import { TIME_ENTRIES } from './time-entry.presenter';

const isOnRecord = (id: string): Sql =>
  sql`e.record_id = ANY(${id}::uuid || ARRAY(SELECT id FROM tasks WHERE parent_id = ${id}))`;

@Injectable()
export class TimeEntriesReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
    private readonly records: RecordsReader,
    private readonly clock: Clock,
  ) {}

  async list(viewer: Viewer, filter: TimeEntriesQuery): Promise<Page<TimeEntry>> {
    const {
      member_id,
      record_id,
      timesheet_id,
      statement_id,
      start_date,
      end_date,
      is_approved,
      is_billable,
    } = filter;
    assertDateOrder(filter);
    return TIME_ENTRIES.page(this.manager, {
      where: allOf(
        await this.access.within(viewer, filter.project_id),
        hoursVisibleTo(viewer),
        member_id && sql`e.member_id = ${member_id}`,
        record_id && isOnRecord(record_id),
        timesheet_id && sql`e.timesheet_id = ${timesheet_id}`,
        statement_id && sql`e.statement_id = ${statement_id}`,
        start_date && sql`e.date >= ${start_date}`,
        end_date && sql`e.date <= ${end_date}`,
        is_approved !== undefined && sql`${IS_APPROVED} = ${is_approved}`,
        is_billable !== undefined && sql`e.is_billable = ${is_billable}`,
      ),
      orderBy: sql`e.date DESC, e.created_at DESC, e.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  get(viewer: Viewer, id: string): Promise<TimeEntry> {
    return TIME_ENTRIES.load(this.manager, id, hoursVisibleTo(viewer));
  }

  /** For whoever sees the task or the bug. It says nothing of who worked. */
  async workedOn(viewer: Viewer, id: string): Promise<WorkedHours> {
    const { project_id } = await this.records.find(this.manager, viewer, id);
    const week = mondayOf(await this.clock.today(this.manager));
    return queryOne(
      this.manager,
      sql`SELECT coalesce(sum(hours), 0) AS hours,
            ${exists(sql`projects p WHERE p.id = ${project_id} AND ${takesHoursOf(sql`${viewer.id}`, sql`${week}`)}`)} AS takes_hours
          FROM time_entries e WHERE ${isOnRecord(id)}`,
    );
  }
}
