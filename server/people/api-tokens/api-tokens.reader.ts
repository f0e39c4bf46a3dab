import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { type Page, selectPage } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { presentToken, TOKEN_COLUMNS } from './api-token.presenter';
import type { ApiToken } from './api-tokens.dto';

@Injectable()
export class ApiTokensReader {
  constructor(private readonly dataSource: DataSource) {}

  /** Expired ones stay listed, so that their owner can see why a script has stopped. */
  list(owner: Viewer, paging: PageQuery): Promise<Page<ApiToken>> {
    return selectPage(this.dataSource.manager, {
      columns: TOKEN_COLUMNS,
      from: sql`api_tokens`,
      where: sql`member_id = ${owner.id}`,
      orderBy: sql`created_at DESC, id`,
      window: windowOf(paging, LIMITS.apiTokens),
      present: presentToken,
    });
  }
}
