import { Injectable } from '@nestjs/common';
import { addHours } from 'date-fns/addHours';
import { DataSource } from 'typeorm';
import { RESET_PASSWORD_PATH } from '../../contract/pages';
import { INVITATION_DAYS, RESET_HOURS, SET_UP_REFUSALS } from '../../contract/people';
import { apiTokenIdOf } from '../../platform/access/actor';
import { hashToken, newToken } from '../../platform/access/tokens';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import { isForeignKeyViolation } from '../../platform/database/database-errors';
import { query, queryIds, type Sql, sql } from '../../platform/database/sql';
import { invalid, notSignedIn } from '../../platform/errors/api-error';
import type { SystemWork, Work } from '../../platform/unit-of-work/unit-of-work';

const PURPOSES = {
  SET_UP: {
    path: '/set-up',
    hours: INVITATION_DAYS * 24,
    refusal: SET_UP_REFUSALS.EXPIRED,
  },
  INVITATION: {
    path: '/accept-invitation',
    hours: INVITATION_DAYS * 24,
    refusal:
      'This invitation has expired or was already used. If you have joined, sign in. If not, ask an admin for a new link.',
  },
  RESET: {
    path: RESET_PASSWORD_PATH,
    hours: RESET_HOURS,
    refusal:
      'This reset link has expired or was already used. If you have chosen a new password, sign in. If not, ask for a new link.',
  },
};
type Purpose = keyof typeof PURPOSES;
export type MemberPurpose = Exclude<Purpose, 'SET_UP'>;

interface Link {
  member_id: string | null;
}

interface ReservedLink {
  id: string;
  member_id: string;
}

export interface UsedLink {
  member_id: string;
  /** The API token that was shown the link, if one was. The link is deleted with it. */
  api_token_id: string | null;
}

/** An invitation must never replace a password, even if it was made while its member was joining. */
const SUITS_ITS_MEMBER = sql`NOT EXISTS (
  SELECT FROM members WHERE members.id = member_id
    AND (status <> 'Active' OR (purpose = 'INVITATION' AND password_hash IS NOT NULL)))`;

const expiryOf = (purpose: Purpose, now: Date): Date => addHours(now, PURPOSES[purpose].hours);

/** Single-use, expiring links. Only a hash of each token is stored. */
@Injectable()
export class OneTimeLinks {
  constructor(
    private readonly dataSource: DataSource,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** Ends the member's earlier links of the same purpose. */
  async issue(work: SystemWork | Work, purpose: Purpose, memberId?: string): Promise<string> {
    await query(
      work.manager,
      sql`DELETE FROM one_time_links WHERE purpose = ${purpose} AND member_id = ${memberId}`,
    );
    const token = newToken();
    await insertLinks(
      work,
      purpose,
      [token],
      [memberId],
      'actor' in work ? apiTokenIdOf(work.actor) : undefined,
    );
    return this.urlOf(purpose, token);
  }

  /** For members who have no link yet. The addresses come in the same order. */
  async issueMany(work: Work, purpose: Purpose, memberIds: string[]): Promise<string[]> {
    const tokens = memberIds.map(newToken);
    await insertLinks(work, purpose, tokens, memberIds, apiTokenIdOf(work.actor));
    return tokens.map((token) => this.urlOf(purpose, token));
  }

  /** Links beside the members' others, whose tokens nobody knows. Whatever ends the others ends these. */
  reserve(work: SystemWork, purpose: MemberPurpose, memberIds: string[]): Promise<ReservedLink[]> {
    return insertLinks(work, purpose, memberIds.map(newToken), memberIds);
  }

  /** Gives a reserved link a new token and a full lifetime, unless it has ended. */
  async activate(
    { manager, now }: SystemWork,
    id: string,
  ): Promise<{ purpose: MemberPurpose; url: string } | undefined> {
    const [link] = await query<{ purpose: MemberPurpose }>(
      manager,
      sql`SELECT purpose FROM one_time_links WHERE id = ${id} AND ${SUITS_ITS_MEMBER} FOR UPDATE`,
    );
    if (!link) return undefined;
    const { purpose } = link;
    const token = newToken();
    await query(
      manager,
      sql`UPDATE one_time_links
          SET token_hash = ${hashToken(token)}, expires_at = ${expiryOf(purpose, now)}
          WHERE id = ${id}`,
    );
    return { purpose, url: this.urlOf(purpose, token) };
  }

  /** Checks a link without using it up. */
  async peek(purpose: Purpose, token: string): Promise<Link> {
    return orRefuse(purpose, await this.find(purpose, token));
  }

  async works(purpose: Purpose, token: string): Promise<boolean> {
    return (await this.find(purpose, token)).length > 0;
  }

  /** Ends the member's other links too: a copied link and a mailed one are one invitation. */
  async redeem(work: SystemWork, purpose: MemberPurpose, token: string): Promise<UsedLink> {
    const valid = sql`one_time_links WHERE ${this.isValid(purpose, token)}`;
    // The member first, so that two of their links cannot both be used at the same moment.
    await query(
      work.manager,
      sql`SELECT FROM members WHERE id = (SELECT member_id FROM ${valid}) FOR NO KEY UPDATE`,
    );
    const used = await query<UsedLink>(
      work.manager,
      sql`DELETE FROM ${valid} RETURNING member_id, api_token_id`,
    );
    const link = orRefuse(purpose, used);
    await this.endAllOf(work, [link.member_id]);
    return link;
  }

  /** The API token that was shown the member's link, even if the link has expired. */
  async apiTokenShown({ manager }: SystemWork, memberId: string): Promise<string | undefined> {
    const [id] = await queryIds(
      manager,
      sql`SELECT api_token_id AS id FROM one_time_links
          WHERE member_id = ${memberId} AND api_token_id IS NOT NULL`,
    );
    return id;
  }

  /** Mailed links stay, except those of 0.1.0, which did not note who was shown a link. */
  async endShownToApiTokens({ manager }: SystemWork, memberIds: string[]): Promise<void> {
    await query(
      manager,
      sql`DELETE FROM one_time_links
          WHERE member_id = ANY(${memberIds}) AND (api_token_id IS NOT NULL OR has_unknown_origin)`,
    );
  }

  async endAll({ manager }: SystemWork, purpose: Purpose): Promise<void> {
    await query(manager, sql`DELETE FROM one_time_links WHERE purpose = ${purpose}`);
  }

  async endAllOf({ manager }: SystemWork, memberIds: string[]): Promise<void> {
    await query(manager, sql`DELETE FROM one_time_links WHERE member_id = ANY(${memberIds})`);
  }

  private find(purpose: Purpose, token: string): Promise<Link[]> {
    return query<Link>(
      this.dataSource.manager,
      sql`SELECT member_id FROM one_time_links WHERE ${this.isValid(purpose, token)}`,
    );
  }

  private urlOf(purpose: Purpose, token: string): string {
    return `${this.config.publicUrl}${PURPOSES[purpose].path}?token=${token}`;
  }

  private isValid(purpose: Purpose, token: string): Sql {
    return sql`token_hash = ${hashToken(token)} AND purpose = ${purpose}
      AND expires_at > ${this.clock.now()} AND ${SUITS_ITS_MEMBER}`;
  }
}

function insertLinks(
  { manager, now }: SystemWork,
  purpose: Purpose,
  tokens: string[],
  memberIds: (string | undefined)[],
  apiTokenId?: string,
): Promise<ReservedLink[]> {
  return query<ReservedLink>(
    manager,
    sql`INSERT INTO one_time_links (token_hash, member_id, purpose, expires_at, api_token_id)
        SELECT *, ${purpose}, ${expiryOf(purpose, now)}, ${apiTokenId}
        FROM unnest(${tokens.map(hashToken)}::bytea[], ${memberIds}::uuid[])
        RETURNING id, member_id`,
  ).catch((error: unknown) => {
    // The token was revoked while its call was under way.
    throw apiTokenId && isForeignKeyViolation(error) ? notSignedIn() : error;
  });
}

function orRefuse<Found>(purpose: Purpose, [link]: Found[]): Found {
  if (!link) throw invalid('token', PURPOSES[purpose].refusal);
  return link;
}
