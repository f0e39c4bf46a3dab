import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { personWithId } from '../../people/members/member-sql';
import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { assertMayReadTimeOf } from '../time-requests/balances.reader';
import type { LeaveAdjustment, LeaveAdjustmentsQuery } from './allowances.dto';

export const ADJUSTMENTS = new RecordSource({
  what: 'Adjustment',
  id: sql`a.id`,
  columns: sql`a.id, a.version, a.created_at, a.updated_at, a.member_id, a.year, a.days, a.reason,
    ${personWithId(sql`a.created_by`)} AS created_by`,
  from: sql`leave_adjustments a`,
  exists: sql`TRUE`,
  present: withInstants<LeaveAdjustment>,
});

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
