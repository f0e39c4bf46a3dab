import { Injectable } from '@nestjs/common';
import { addDays } from 'date-fns/addDays';
import { DataSource } from 'typeorm';
import { INVITATION_DAYS } from '../../contract/people';
import { hashToken, newToken } from '../../platform/access/tokens';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import { query, type Sql, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';

const PURPOSES = {
  SET_UP: {
    path: '/set-up',
    refusal: 'This set-up link has expired or was already used. Restart Weekline for a new one.',
  },
  INVITATION: {
    path: '/accept-invitation',
    refusal: 'This invitation has expired or was already used. Ask an admin for a new link.',
  },
};
type Purpose = keyof typeof PURPOSES;

interface Link {
  member_id: string | null;
}

/** Single-use, expiring links. Only a hash of each token is stored. */
@Injectable()
export class OneTimeLinks {
  constructor(
    private readonly dataSource: DataSource,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** Ends the member's earlier links of the same purpose. */
  async issue({ manager, now }: SystemWork, purpose: Purpose, memberId?: string): Promise<string> {
    const token = newToken();
    await query(
      manager,
      sql`WITH ended AS (
            DELETE FROM one_time_links WHERE purpose = ${purpose} AND member_id = ${memberId}
          )
          INSERT INTO one_time_links (token_hash, purpose, member_id, expires_at)
          VALUES (${hashToken(token)}, ${purpose}, ${memberId}, ${addDays(now, INVITATION_DAYS)})`,
    );
    return `${this.config.publicUrl}${PURPOSES[purpose].path}?token=${token}`;
  }

  /** For members who have no link yet. The addresses come in the same order. */
  async issueMany(
    { manager, now }: SystemWork,
    purpose: Purpose,
    memberIds: string[],
  ): Promise<string[]> {
    const tokens = memberIds.map(newToken);
    await query(
      manager,
      sql`INSERT INTO one_time_links (token_hash, member_id, purpose, expires_at)
          SELECT *, ${purpose}, ${addDays(now, INVITATION_DAYS)}
          FROM unnest(${tokens.map(hashToken)}::bytea[], ${memberIds}::uuid[])`,
    );
    return tokens.map(
      (token) => `${this.config.publicUrl}${PURPOSES[purpose].path}?token=${token}`,
    );
  }

  /** Checks a link without using it up. */
  async peek(purpose: Purpose, token: string): Promise<Link> {
    const statement = sql`SELECT member_id FROM one_time_links WHERE ${this.isValid(purpose, token)}`;
    return orRefuse(purpose, await query<Link>(this.dataSource.manager, statement));
  }

  async redeem({ manager }: SystemWork, purpose: Purpose, token: string): Promise<Link> {
    const statement = sql`DELETE FROM one_time_links WHERE ${this.isValid(purpose, token)} RETURNING member_id`;
    return orRefuse(purpose, await query<Link>(manager, statement));
  }

  async endAll({ manager }: SystemWork, purpose: Purpose): Promise<void> {
    await query(manager, sql`DELETE FROM one_time_links WHERE purpose = ${purpose}`);
  }

  async endAllOf({ manager }: SystemWork, memberIds: string[]): Promise<void> {
    await query(manager, sql`DELETE FROM one_time_links WHERE member_id = ANY(${memberIds})`);
  }

  private isValid(purpose: Purpose, token: string): Sql {
    return sql`token_hash = ${hashToken(token)} AND purpose = ${purpose}
      AND expires_at > ${this.clock.now()}
      AND NOT EXISTS (SELECT FROM members WHERE id = member_id AND status <> 'Active')`;
  }
}

function orRefuse(purpose: Purpose, [link]: Link[]): Link {
  if (!link) throw invalid('token', PURPOSES[purpose].refusal);
  return link;
}
