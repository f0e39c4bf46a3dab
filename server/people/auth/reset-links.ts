import { Injectable } from '@nestjs/common';
import { query, type Sql, sql } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/errors/api-error';
import type { Named } from '../../platform/http/common.dto';
import { mailed } from '../../platform/unit-of-work/domain-event';
import type { SystemWork, Work } from '../../platform/unit-of-work/unit-of-work';
import { OneTimeLinks } from '../links/one-time-links';
import type { ResetLink } from './auth.dto';
import { resetLinkMade } from './auth.events';

interface Account extends Named {
  is_active: boolean;
  has_joined: boolean;
}

/** Links that someone else passes on. Each ends the member's earlier ones, and leaves the password as it is. */
@Injectable()
export class ResetLinks {
  constructor(private readonly links: OneTimeLinks) {}

  async makeAsAdmin(work: Work, id: string): Promise<ResetLink> {
    // That would be a way around knowing the current password.
    if (id === work.actor.id) throw conflict('Use Change password for your own account');
    const member = await lockAccount(work, sql`id = ${id}`);
    work.emit(mailed(resetLinkMade(member)));
    return { reset_url: await this.links.issue(work, 'RESET', id) };
  }

  async makeAsOperator(work: SystemWork, email: string): Promise<string> {
    const member = await lockAccount(work, sql`email = ${email.trim().toLowerCase()}`);
    work.emit(resetLinkMade(member));
    return this.links.issue(work, 'RESET', member.id);
  }
}

async function lockAccount({ manager }: SystemWork, condition: Sql): Promise<Named> {
  const [account] = await query<Account>(
    manager,
    sql`SELECT id, name, status = 'Active' AS is_active, password_hash IS NOT NULL AS has_joined
        FROM members WHERE ${condition} FOR NO KEY UPDATE`,
  );
  if (!account) throw notFound('Member');
  if (!account.is_active) throw conflict(`${account.name} is deactivated`);
  if (!account.has_joined)
    throw conflict(`${account.name} has not joined yet, and needs an invitation instead`);
  return account;
}
