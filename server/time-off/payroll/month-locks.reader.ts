import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { LOCKED_MONTHS } from './month-lock.presenter';
import type { LockedMonth } from './payroll.dto';

@Injectable()
export class MonthLocksReader {
  constructor(private readonly dataSource: DataSource) {}

  list(paging: PageQuery): Promise<Page<LockedMonth>> {
    return LOCKED_MONTHS.page(this.dataSource.manager, {
      where: allOf(),
      orderBy: sql`l.month DESC`,
      window: windowOf(paging, LIMITS.pageSize),
    });
  }
}
