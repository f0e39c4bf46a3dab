import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { HOLIDAYS } from './holiday.presenter';
import type { Holiday, HolidaysQuery } from './holidays.dto';

@Injectable()
export class HolidaysReader {
  constructor(private readonly dataSource: DataSource) {}

  get(id: string): Promise<Holiday> {
    return HOLIDAYS.load(this.dataSource.manager, id);
  }

  list(filter: HolidaysQuery): Promise<Page<Holiday>> {
    const { start_date, end_date } = filter;
    assertDateOrder(filter);
    return HOLIDAYS.page(this.dataSource.manager, {
      where: allOf(start_date && sql`date >= ${start_date}`, end_date && sql`date <= ${end_date}`),
      orderBy: sql`date`,
      window: windowOf(filter, LIMITS.pageSize),
    });
  }
}
