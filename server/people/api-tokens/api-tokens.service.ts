import { Injectable } from '@nestjs/common';
import { addHours } from 'date-fns/addHours';
import { LIMITS } from '../../contract/limits';
import type { RequestContext } from '../../platform/access/request-context';
import { newToken } from '../../platform/access/tokens';
import { query, queryOne, sql } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/errors/api-error';
import type { Named } from '../../platform/http/common.dto';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { PersonalSecrets } from '../auth/personal-secrets';
import { apiTokenCreated, apiTokenRevoked } from './api-token.events';
import { presentToken, TOKEN_COLUMNS, type TokenRow } from './api-token.presenter';
import type { ApiToken, CreateApiToken, NewApiToken } from './api-tokens.dto';

/** Lets a person, or a scanner of leaked secrets, tell what it is. */
const PREFIX = 'weekline_';

@Injectable()
export class ApiTokensService {
  constructor(private readonly secrets: PersonalSecrets) {}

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
          VALUES (${actor.id}, ${input.name}, ${hash}, ${now}, ${expiresAt}) RETURNING ${TOKEN_COLUMNS}`,
    );
    work.emit(apiTokenCreated(actor, row));
    return presentToken(row);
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
