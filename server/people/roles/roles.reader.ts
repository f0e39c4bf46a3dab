import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, folded, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { ROLES } from './role.presenter';
import type { CountedRole, RolesQuery } from './roles.dto';

@Injectable()
export class RolesReader {
  constructor(private readonly dataSource: DataSource) {}

  list(filter: RolesQuery): Promise<Page<CountedRole>> {
    return ROLES.page(this.dataSource.manager, {
      where: allOf(contains(sql`r.name`, filter.name)),
      orderBy: sql`${folded(sql`r.name`)}, r.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }
}
