import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, contains, folded, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import type { JobRole, RolesQuery } from './roles.dto';

@Injectable()
export class RolesReader {
  constructor(private readonly dataSource: DataSource) {}

  list(filter: RolesQuery): Promise<Page<JobRole>> {
    return selectPage(this.dataSource.manager, {
      columns: sql`id, name, code`,
      from: sql`roles`,
      where: allOf(contains(sql`name`, filter.name)),
      orderBy: sql`${folded(sql`name`)}, id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
      present: (role: JobRole) => role,
    });
  }
}
