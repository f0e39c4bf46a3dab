import { Injectable } from '@nestjs/common';
import { addHours } from 'date-fns/addHours';
import { DataSource } from 'typeorm';
import { defineMessages } from '../../contract/messages';
import { RESET_PASSWORD_PATH } from '../../contract/pages';
import { INVITATION_DAYS, RESET_HOURS, SET_UP_ERRORS } from '../../contract/people';
import { apiTokenIdOf } from '../../platform/access/actor';
import { hashToken, newToken } from '../../platform/access/tokens';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import { isForeignKeyViolation } from '../../platform/database/database-errors';
import { query, queryIds, type Sql, sql } from '../../platform/database/sql';
import { deleteFrom, insertOne, update } from '../../platform/database/writes';
import { invalid, notSignedIn } from '../../platform/errors/api-error';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { OneTimeLinkEntity } from './one-time-link.entity';

const ERRORS = defineMessages('oneTimeLink', {
  invitationExpired:
    'This invitation has expired or was already used. If you have joined, sign in. If not, ask an admin for a new link.',
  resetExpired:
    'This reset link has expired or was already used. If you have chosen a new password, sign in. If not, ask for a new link.',
});

const INVITATION_HOURS = INVITATION_DAYS * 24;
const PURPOSES = {
  SET_UP: { path: '/set-up', hours: INVITATION_HOURS, error: SET_UP_ERRORS.linkExpired },
  INVITATION: {
    path: '/accept-invitation',
    hours: INVITATION_HOURS,
    error: ERRORS.invitationExpired,
  },
  RESET: { path: RESET_PASSWORD_PATH, hours: RESET_HOURS, error: ERRORS.resetExpired },
};

type Purpose = OneTimeLinkEntity['purpose'];
export type MemberPurpose = Exclude<Purpose, 'SET_UP'>;
type Link = Pick<OneTimeLinkEntity, 'id' | 'member_id'>;
export type MemberLink = Pick<OneTimeLinkEntity, 'id' | 'api_token_id'> & { member_id: string };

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
  async issue(
    tx: SystemTransaction | Transaction,
    purpose: Purpose,
    memberId?: string,
  ): Promise<string> {
    if (memberId) await deleteFrom(tx, OneTimeLinkEntity, { purpose, member_id: memberId });
    const token = newToken();
    const apiTokenId = 'actor' in tx ? apiTokenIdOf(tx.actor) : undefined;
    await insertLinks(tx, purpose, [token], [memberId], apiTokenId);
    return this.urlOf(purpose, token);
  }

  /** For members who have no link yet. The addresses come in the same order. */
  async issueMany(tx: Transaction, purpose: Purpose, memberIds: string[]): Promise<string[]> {
    const tokens = memberIds.map(newToken);
    await insertLinks(tx, purpose, tokens, memberIds, apiTokenIdOf(tx.actor));
    return tokens.map((token) => this.urlOf(purpose, token));
  }

  /** Adds links whose tokens nobody knows until `activate`. They end when the member's other links do. */
  async reserve(
    tx: SystemTransaction,
    purpose: MemberPurpose,
    memberIds: string[],
  ): Promise<Pick<MemberLink, 'id' | 'member_id'>[]> {
    const links = await insertLinks(tx, purpose, memberIds.map(newToken), memberIds);
    return links.map(({ id, member_id }) => ({ id, member_id: assertDefined(member_id) }));
  }

  /** Gives a reserved link a new token and a full lifetime, unless it has ended. */
  async activate(
    tx: SystemTransaction,
    id: string,
  ): Promise<{ purpose: MemberPurpose; url: string } | undefined> {
    const [link] = await query<{ purpose: MemberPurpose }>(
      tx.manager,
      sql`SELECT purpose FROM one_time_links WHERE id = ${id} AND ${SUITS_ITS_MEMBER} FOR UPDATE`,
    );
    if (!link) return undefined;
    const { purpose } = link;
    const token = newToken();
    const values = { token_hash: hashToken(token), expires_at: expiryOf(purpose, tx.now) };
    await update(tx, OneTimeLinkEntity, { id }, values);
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
  async redeem(tx: SystemTransaction, purpose: MemberPurpose, token: string): Promise<MemberLink> {
    const valid = this.isValid(purpose, token);
    // Locks the member first, so that two of their links cannot both be used at the same moment.
    await query(
      tx.manager,
      sql`SELECT FROM members WHERE id = (SELECT member_id FROM one_time_links WHERE ${valid}) FOR NO KEY UPDATE`,
    );
    const used = await deleteFrom(tx, OneTimeLinkEntity, valid, {
      returning: ['id', 'member_id', 'api_token_id'],
    });
    const link = orRefuse(purpose, used);
    const member_id = assertDefined(link.member_id);
    await this.endAllOf(tx, [member_id]);
    return { ...link, member_id };
  }

  /** The API token that was shown the member's link, even if the link has expired. */
  async apiTokenShown(
    { manager }: SystemTransaction,
    memberId: string,
  ): Promise<string | undefined> {
    const [id] = await queryIds(
      manager,
      sql`SELECT api_token_id AS id FROM one_time_links
          WHERE member_id = ${memberId} AND api_token_id IS NOT NULL`,
    );
    return id;
  }

  /** Mailed links stay, except those of 0.1.0, which did not note who was shown a link. */
  async endShownToApiTokens(tx: SystemTransaction, memberIds: string[]): Promise<void> {
    const shown = sql`member_id = ANY(${memberIds}) AND (api_token_id IS NOT NULL OR has_unknown_origin)`;
    await deleteFrom(tx, OneTimeLinkEntity, shown);
  }

  async endAll(tx: SystemTransaction, purpose: Purpose): Promise<void> {
    await deleteFrom(tx, OneTimeLinkEntity, { purpose });
  }

  async endAllOf(tx: SystemTransaction, memberIds: string[]): Promise<void> {
    await deleteFrom(tx, OneTimeLinkEntity, { member_id: memberIds });
  }

  private find(purpose: Purpose, token: string): Promise<Link[]> {
    return query<Link>(
      this.dataSource.manager,
      sql`SELECT id, member_id FROM one_time_links WHERE ${this.isValid(purpose, token)}`,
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
  tx: SystemTransaction,
  purpose: Purpose,
  tokens: string[],
  memberIds: (string | undefined)[],
  apiTokenId?: string,
): Promise<Link[]> {
  const from = sql`unnest(${tokens.map(hashToken)}::bytea[], ${memberIds}::uuid[]) AS link (hash, member_id)`;
  const row = {
    token_hash: sql`link.hash`,
    member_id: sql`link.member_id`,
    purpose,
    expires_at: expiryOf(purpose, tx.now),
    api_token_id: apiTokenId,
  };
  return insertOne(tx, OneTimeLinkEntity, row, { from, returning: ['id', 'member_id'] }).catch(
    (error: unknown) => {
      // The token was revoked while its call was under way.
      throw apiTokenId && isForeignKeyViolation(error) ? notSignedIn() : error;
    },
  );
}

function orRefuse<Found>(purpose: Purpose, [link]: Found[]): Found {
  if (!link) throw invalid('token', PURPOSES[purpose].error);
  return link;
}
