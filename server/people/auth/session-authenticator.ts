import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { EntityManager } from 'typeorm';
import { ENGLISH, type LocaleChoices, localeOf } from '../../contract/locale';
import { type Actor, Authenticator } from '../../platform/access/actor';
import { hashToken } from '../../platform/access/tokens';
import { Clock } from '../../platform/clock/clock';
import { isAmong, query, type Sql, sql } from '../../platform/database/sql';
import { LOCALE_CHOICES_JSON } from '../../platform/locale/member-locales';
import { ApiTokenEntity } from '../credentials/api-token.entity';
import { SessionEntity } from '../credentials/session.entity';
import { IS_SHUT_OUT } from '../members/member-sql';
import { VIEWER_COLUMNS, type ViewerRow, withPermissions } from '../members/member.presenter';
import { LastUse } from './last-use';

/** An API token counts as a session, so one query finds either. It has no file cookie. */
const SESSIONS_AND_TOKENS = sql`(
  SELECT id, member_id, token_hash, file_token_hash, last_used_at, expires_at, false AS is_api_token
  FROM sessions
  UNION ALL
  SELECT id, member_id, token_hash, NULL, last_used_at, coalesce(expires_at, 'infinity'), true
  FROM api_tokens)`;

type SessionActor = Actor & { lastUsedAt: Date | null; tokenHash: string };

/** Reads from PostgreSQL on every request, so that an ended session or a lost role counts at once. */
@Injectable()
export class SessionAuthenticator implements Authenticator {
  /** Requests that arrive in one iteration of the event loop share a query, which starts after them all. */
  private readonly byTokenHash = new DataLoader(
    (hashes: readonly string[]) => this.actorsOfHashes(hashes),
    {
      cache: false,
      batchScheduleFn: setImmediate,
    },
  );

  constructor(
    private readonly manager: EntityManager,
    private readonly lastUse: LastUse,
    private readonly clock: Clock,
  ) {}

  async actorOfToken(token: string): Promise<Actor | undefined> {
    const actor = await this.byTokenHash.load(hashToken(token).toString('hex'));
    if (!actor) return undefined;
    await this.lastUse.note({
      entity: actor.usesApiToken ? ApiTokenEntity : SessionEntity,
      id: actor.sessionId,
      memberId: actor.id,
      lastUsedAt: actor.lastUsedAt,
    });
    return actor;
  }

  async actorOfFileToken(token: string): Promise<Actor | undefined> {
    const [actor] = await this.actorsWhere(sql`s.file_token_hash = ${hashToken(token)}`);
    return actor;
  }

  actorsOfSessions(sessionIds: string[]): Promise<Actor[]> {
    return this.actorsWhere(isAmong(sql`s.id`, sessionIds));
  }

  private async actorsOfHashes(hashes: readonly string[]): Promise<(SessionActor | undefined)[]> {
    // The subquery hides how many there are, so that one plan serves all.
    const asked = sql`(SELECT ${hashes.map((hash) => Buffer.from(hash, 'hex'))}::bytea[])::bytea[]`;
    const actors = await this.actorsWhere(sql`s.token_hash = ANY(${asked})`);
    return hashes.map((hash) => actors.find(({ tokenHash }) => tokenHash === hash));
  }

  private async actorsWhere(condition: Sql): Promise<SessionActor[]> {
    const rows = await query<ViewerRow<Omit<SessionActor, 'locale'>> & { choices: LocaleChoices }>(
      this.manager,
      sql`SELECT ${VIEWER_COLUMNS}, m.name, m.avatar, s.id AS "sessionId", s.last_used_at AS "lastUsedAt",
            encode(s.token_hash, 'hex') AS "tokenHash", s.is_api_token AS "usesApiToken", ${IS_SHUT_OUT} AS "isShutOut", ${LOCALE_CHOICES_JSON} AS choices
          FROM ${SESSIONS_AND_TOKENS} s JOIN members m ON m.id = s.member_id
          WHERE ${condition} AND s.expires_at > ${this.clock.now()} AND m.status = 'Active'`.prepared(),
    );
    return rows.map(({ choices, ...row }) => {
      // A script's answers must not change because its owner opened a page, or chose a language there.
      const language = choices.language ?? 'en';
      const locale = row.usesApiToken
        ? ENGLISH
        : localeOf({ ...choices, language }, { isClient: row.type === 'Client' });
      return { ...withPermissions(row), locale };
    });
  }
}
