import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { RecordSource } from '../../platform/database/record-source';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, folded, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import type { CountedRole, RolesQuery } from './roles.dto';

export const ROLES = new RecordSource({
  what: 'Role',
  id: sql`r.id`,
  columns: sql`r.id, r.name, r.code, (SELECT count(*) FROM member_roles WHERE role_id = r.id) AS member_count`,
  from: sql`roles r`,
  exists: sql`TRUE`,
  present: (role: CountedRole) => role,
});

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
