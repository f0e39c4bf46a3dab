import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { RecordSource } from '../../platform/database/record-source';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import type { Tribe } from './tribes.dto';

export const TRIBES = new RecordSource({
  what: 'Tribe',
  id: sql`id`,
  columns: sql`id, name, slug, tier`,
  from: sql`tribes`,
  exists: sql`TRUE`,
  present: (tribe: Tribe) => tribe,
});

@Injectable()
export class TribesReader {
  constructor(private readonly dataSource: DataSource) {}

  list(paging: PageQuery): Promise<Page<Tribe>> {
    return TRIBES.page(this.dataSource.manager, {
      where: allOf(),
      orderBy: sql`tier DESC, slug`,
      window: windowOf(paging, DEFAULT_WORK_PAGE_SIZE),
    });
  }
}
