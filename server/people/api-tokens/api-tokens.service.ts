import { Injectable } from '@nestjs/common';
import { addHours } from 'date-fns/addHours';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { defineMessages, msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import type { RequestContext } from '../../platform/access/request-context';
import { newToken } from '../../platform/access/tokens';
import { withInstants } from '../../platform/database/instants';
import type { WithDates } from '../../platform/database/record.entity';
import { type Page, selectPage } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { conflict, notFound } from '../../platform/errors/api-error';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { accountEvent, sessionsEndedEvent } from '../auth/auth.events';
import { PersonalSecrets } from '../auth/personal-secrets';
import { ApiTokenEntity } from '../credentials/api-token.entity';
import type { ApiToken, CreateApiToken, NewApiToken } from './api-tokens.dto';

const ERRORS = defineMessages('apiToken', {
  tooMany: 'You can have at most {max} API tokens. Revoke one first.',
});

/** Lets a person, or a scanner of leaked secrets, tell what it is. */
const PREFIX = 'weekline_';

@Injectable()
export class ApiTokensService {
  constructor(
    private readonly manager: EntityManager,
    private readonly secrets: PersonalSecrets,
  ) {}

  /** Expired ones stay listed, so that their owner can see why a script has stopped. */
  list(owner: Viewer, paging: PageQuery): Promise<Page<ApiToken>> {
    return selectPage(this.manager, {
      columns: sql`id, name, created_at, last_used_at, expires_at`,
      from: sql`api_tokens`,
      where: sql`member_id = ${owner.id}`,
      orderBy: sql`created_at DESC, id`,
      window: windowOf(paging, LIMITS.apiTokens),
      present: withInstants<WithDates<ApiToken>>,
    });
  }

  async create(context: RequestContext, input: CreateApiToken): Promise<NewApiToken> {
    const token = PREFIX + newToken();
    const made = await this.secrets.store(context, token, (tx, hash) => this.add(tx, hash, input));
    return { ...made, token };
  }

  async add(tx: Transaction, hash: Buffer, input: CreateApiToken): Promise<ApiToken> {
    const { manager, actor, now } = tx;
    const count = await manager.countBy(ApiTokenEntity, { member_id: actor.id });
    if (count >= LIMITS.apiTokens) throw conflict(ERRORS.tooMany({ max: LIMITS.apiTokens }));

    const row = {
      id: crypto.randomUUID(),
      name: input.name,
      created_at: now,
      last_used_at: null,
      expires_at: input.expires_in_days ? addHours(now, input.expires_in_days * 24) : null,
    };
    await insertOne(tx, ApiTokenEntity, { ...row, member_id: actor.id, token_hash: hash });
    tx.emit({ ...accountEvent('member.api_token_created', actor), after: { name: row.name } });
    return withInstants(row);
  }

  async revoke(tx: Transaction, id: string): Promise<void> {
    const own = { id, member_id: tx.actor.id };
    const [before] = await deleteFrom(tx, ApiTokenEntity, own, { returning: ['name'] });
    if (!before) throw notFound(msg('API token'));
    tx.emit({ ...sessionsEndedEvent('member.api_token_revoked', tx.actor), before });
  }
}
