import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { TRIBES } from './tribe.presenter';
import type { Tribe } from './tribes.dto';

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
