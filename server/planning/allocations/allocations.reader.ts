import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { mondayOf } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../../work/projects/project-access';
import { allocationsSeenBy } from './allocation.presenter';
import type { Allocation, AllocationsQuery } from './allocations.dto';

@Injectable()
export class AllocationsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: AllocationsQuery): Promise<Page<Allocation>> {
    const { member_id, project_id, week_time_id, start_date, end_date } = filter;
    assertDateOrder(filter);
    return allocationsSeenBy(viewer).page(this.dataSource.manager, {
      where: allOf(
        sql`a.hours > 0`,
        project_id && (await this.access.within(viewer, project_id)),
        member_id && sql`a.member_id = ${member_id}`,
        week_time_id && sql`a.week_time_id = ${week_time_id}`,
        start_date && sql`a.week_time_id >= ${mondayOf(start_date)}`,
        end_date && sql`a.week_time_id <= ${end_date}`,
      ),
      orderBy: sql`a.week_time_id, a.member_id, a.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }
}
