import { Injectable } from '@nestjs/common';
import { addHours } from 'date-fns/addHours';
import { DataSource } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { RequestContext } from '../../platform/access/request-context';
import { newToken } from '../../platform/access/tokens';
import { type Page, selectPage } from '../../platform/database/select-page';
import { query, queryOne, sql } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/http/api-error';
import type { Named } from '../../platform/http/common.dto';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { PersonalSecrets } from '../auth/personal-secrets';
import { apiTokenCreated, apiTokenRevoked } from './api-token.events';
import type { ApiToken, CreateApiToken, NewApiToken } from './api-tokens.dto';

/** Lets a person, or a scanner of leaked secrets, tell what it is. */
const PREFIX = 'weekline_';

const COLUMNS = sql`id, name, created_at, last_used_at, expires_at`;

interface TokenRow extends Named {
  created_at: Date;
  last_used_at: Date | null;
  expires_at: Date | null;
}

const present = (row: TokenRow): ApiToken => ({
  ...row,
  created_at: row.created_at.toISOString(),
  last_used_at: row.last_used_at?.toISOString() ?? null,
  expires_at: row.expires_at?.toISOString() ?? null,
});

@Injectable()
export class ApiTokensService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly secrets: PersonalSecrets,
  ) {}

  /** Expired ones stay listed, so that their owner can see why a script has stopped. */
  list(owner: Viewer, paging: PageQuery): Promise<Page<ApiToken>> {
    return selectPage(this.dataSource.manager, {
      columns: COLUMNS,
      from: sql`api_tokens`,
      where: sql`member_id = ${owner.id}`,
      orderBy: sql`created_at DESC, id`,
      window: windowOf(paging, LIMITS.apiTokens),
      present,
    });
  }

  async create(context: RequestContext, input: CreateApiToken): Promise<NewApiToken> {
    const token = PREFIX + newToken();
    const made = await this.secrets.store(context, token, (work, hash) =>
      this.add(work, hash, input),
    );
    return { ...made, token };
  }

  async add(work: Work, hash: Buffer, input: CreateApiToken): Promise<ApiToken> {
    const { manager, actor, now } = work;
    const { count } = await queryOne<{ count: number }>(
      manager,
      sql`SELECT count(*) FROM api_tokens WHERE member_id = ${actor.id}`,
    );
    if (count >= LIMITS.apiTokens)
      throw conflict(`You can have at most ${LIMITS.apiTokens} API tokens. Revoke one first.`);

    const expiresAt = input.expires_in_days ? addHours(now, input.expires_in_days * 24) : null;
    const row = await queryOne<TokenRow>(
      manager,
      sql`INSERT INTO api_tokens (member_id, name, token_hash, created_at, expires_at)
          VALUES (${actor.id}, ${input.name}, ${hash}, ${now}, ${expiresAt}) RETURNING ${COLUMNS}`,
    );
    work.emit(apiTokenCreated(actor, row));
    return present(row);
  }

  async revoke(work: Work, id: string): Promise<void> {
    const [token] = await query<Named>(
      work.manager,
      sql`DELETE FROM api_tokens WHERE id = ${id} AND member_id = ${work.actor.id}
          RETURNING id, name`,
    );
    if (!token) throw notFound('API token');
    work.emit(apiTokenRevoked(work.actor, token));
  }
}
