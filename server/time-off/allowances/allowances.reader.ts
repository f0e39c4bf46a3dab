import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { assertMayReadTimeOf } from '../time-requests/time-request-rules';
import { ADJUSTMENTS } from './adjustment.presenter';
import type { LeaveAdjustment, LeaveAdjustmentsQuery } from './allowances.dto';

@Injectable()
export class AllowancesReader {
  constructor(private readonly dataSource: DataSource) {}

  async list(viewer: Viewer, filter: LeaveAdjustmentsQuery): Promise<Page<LeaveAdjustment>> {
    const { member_id = viewer.id, year } = filter;
    await assertMayReadTimeOf(this.dataSource.manager, viewer, member_id);
    return ADJUSTMENTS.page(this.dataSource.manager, {
      where: allOf(sql`a.member_id = ${member_id}`, year !== undefined && sql`a.year = ${year}`),
      orderBy: sql`a.created_at DESC, a.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }
}
