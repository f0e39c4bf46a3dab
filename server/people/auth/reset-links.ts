import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import type { MemberStatus } from '../../contract/people';
import { query, sql, type Sql } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/errors/api-error';
import type { Named } from '../../platform/http/common.dto';
import { mailed } from '../../platform/unit-of-work/domain-event';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';
import { OneTimeLinks } from '../links/one-time-links';
import { memberEvent } from '../members/member.events';
import { MEMBER_ERRORS } from '../members/member.messages';
import type { ResetLink } from './auth.dto';
import { AUTH_ERRORS } from './auth.messages';

/** Links that someone else passes on. Each ends the member's earlier ones, and leaves the password as it is. */
@Injectable()
export class ResetLinks {
  constructor(private readonly links: OneTimeLinks) {}

  async makeAsAdmin(tx: Transaction, id: string): Promise<ResetLink> {
    // That would be a way around knowing the current password.
    if (id === tx.actor.id) throw conflict(AUTH_ERRORS.resetOwnPassword);
    const member = await lockAccount(tx, sql`id = ${id}`);
    tx.emit(mailed(memberEvent('member.reset_link_made', member)));
    return { reset_url: await this.links.issue(tx, 'RESET', id) };
  }

  async makeAsOperator(tx: SystemTransaction, email: string): Promise<string> {
    const member = await lockAccount(tx, sql`email = ${email.trim().toLowerCase()}`);
    tx.emit(memberEvent('member.reset_link_made', member));
    return this.links.issue(tx, 'RESET', member.id);
  }
}

async function lockAccount({ manager }: SystemTransaction, condition: Sql): Promise<Named> {
  const [account] = await query<Named & { status: MemberStatus; has_joined: boolean }>(
    manager,
    sql`SELECT id, name, status, password_hash IS NOT NULL AS has_joined
        FROM members WHERE ${condition} FOR NO KEY UPDATE`,
  );
  if (!account) throw notFound(msg('Member'));
  if (account.status !== 'Active')
    throw conflict(MEMBER_ERRORS.deactivated({ name: account.name }));
  if (!account.has_joined) throw conflict(AUTH_ERRORS.notJoined({ name: account.name }));
  return account;
}
