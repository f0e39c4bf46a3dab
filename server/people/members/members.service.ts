import { Injectable } from '@nestjs/common';
import { isAdmin } from '../../contract/people';
import { creationStamp } from '../../platform/database/record.entity';
import { lockRow, updateRecord } from '../../platform/database/rows';
import { query, sql } from '../../platform/database/sql';
import { insertMany } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { mailed } from '../../platform/unit-of-work/domain-event';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, pick } from '../../platform/utils/collections';
import { periodFrom } from '../employment/employment-edits';
import { storeEmployments } from '../employment/employment-store';
import { type MemberLink, OneTimeLinks } from '../links/one-time-links';
import { lockPeople } from '../locks/people-lock';
import { MemberEntity } from './member.entity';
import { memberEvent, memberInvited, memberJoined } from './member.events';
import { MEMBER_ERRORS } from './member.messages';
import type { InvitedMember, InviteMember, Member } from './members.dto';
import { MembersReader } from './members.reader';
import { membershipAfter, storeRolesAndTeams } from './membership';
import type { UpdateMember } from './profile.dto';
import { assertMayReinvite, assertWithinTokenLimits } from './token-limits';

export type NewMember = InviteMember & Pick<UpdateMember, 'employee_code' | 'birthday'>;

@Injectable()
export class MembersService {
  constructor(
    private readonly reader: MembersReader,
    private readonly links: OneTimeLinks,
  ) {}

  async invite(tx: Transaction, input: InviteMember): Promise<InvitedMember> {
    const [member] = await this.inviteMany(tx, [input]);
    return assertDefined(member);
  }

  async inviteMany(tx: Transaction, newMembers: NewMember[]): Promise<InvitedMember[]> {
    const members = await this.addMany(tx, newMembers);
    for (const member of members) assertWithinTokenLimits(tx.actor, undefined, member);
    tx.emit(...members.map(memberInvited));
    const urls = await this.links.issueMany(tx, 'INVITATION', idsOf(members));
    return members.map((member, index) => ({
      ...member,
      invitation_url: assertDefined(urls[index]),
    }));
  }

  /** Links are stored hashed, so the only way to show one again is to replace it. */
  async reinvite(tx: Transaction, id: string): Promise<InvitedMember> {
    await lockRow(tx.manager, MemberEntity, id);
    const member = await this.reader.load(tx.manager, id);
    const { name } = member;
    if (!member.invitation_pending) throw conflict(MEMBER_ERRORS.alreadyJoined({ name }));
    if (member.status !== 'Active') throw conflict(MEMBER_ERRORS.deactivated({ name }));
    assertMayReinvite(tx.actor, member, await this.links.apiTokenShown(tx, id));
    tx.emit(mailed(memberEvent('member.reinvited', member)));
    return { ...member, invitation_url: await this.links.issue(tx, 'INVITATION', id) };
  }

  async join(tx: SystemTransaction, link: MemberLink, passwordHash: string): Promise<Member> {
    await updateRecord(tx, MemberEntity, link.member_id, {
      password_hash: passwordHash,
      joined_by_token_link: link.api_token_id !== null,
    });
    const member = await this.reader.load(tx.manager, link.member_id);
    tx.emit(memberJoined(member));
    return member;
  }

  async add(tx: SystemTransaction, input: InviteMember, passwordHash?: string): Promise<Member> {
    const [member] = await this.addMany(tx, [input], passwordHash);
    return assertDefined(member);
  }

  private async addMany(
    tx: SystemTransaction,
    newMembers: NewMember[],
    passwordHash?: string,
  ): Promise<Member[]> {
    const { manager, now } = tx;
    const members = newMembers.map((input) => ({
      ...input,
      ...membershipAfter(input),
      id: crypto.randomUUID(),
    }));
    await lockPeople(tx);
    const [taken] = await query<{ email: string }>(
      manager,
      sql`SELECT email FROM members WHERE email = ANY(${members.map(({ email }) => email)}) LIMIT 1`,
    );
    if (taken) throw conflict(MEMBER_ERRORS.alreadyMember({ email: taken.email }), 'email');

    const rows = members.map((member) => ({
      ...pick(member, ['name', 'email', 'type', 'level', 'employee_code', 'birthday']),
      ...creationStamp(now, member.id),
      is_admin: isAdmin(member),
      status: 'Active' as const,
      password_hash: passwordHash,
    }));
    const employments = members
      .filter(({ type }) => type !== 'Client')
      .map(({ id, start_date = null }) => ({ id, items: [periodFrom(start_date)], parking: [] }));
    await insertMany(tx, MemberEntity, rows);
    await storeRolesAndTeams(tx, members);
    await storeEmployments(tx, employments);
    return this.reader.loadAll(manager, idsOf(members));
  }
}
