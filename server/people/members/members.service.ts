import { Injectable } from '@nestjs/common';
import { creationStamp } from '../../platform/database/record.entity';
import { lockRow, updateRecord } from '../../platform/database/rows';
import { insertRows, query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import type { SystemWork, Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf } from '../../platform/utils/collections';
import { periodFrom } from '../employment/employment-edits';
import { storeEmployments } from '../employment/employment-store';
import { OneTimeLinks, type UsedLink } from '../links/one-time-links';
import { lockPeople } from '../people-lock';
import { MemberEntity } from './member.entity';
import { memberInvited, memberJoined, memberReinvited } from './member.events';
import type { InvitedMember, InviteMember, Member } from './members.dto';
import { MembersReader } from './members.reader';
import type { UpdateMember } from './profile.dto';
import { standingAfter, storeRolesAndTeams } from './standing';
import { assertMayReinvite, assertWithinTokenLimits } from './token-limits';

export type Newcomer = InviteMember & Pick<UpdateMember, 'employee_code' | 'birthday'>;

@Injectable()
export class MembersService {
  constructor(
    private readonly reader: MembersReader,
    private readonly links: OneTimeLinks,
  ) {}

  async invite(work: Work, input: InviteMember): Promise<InvitedMember> {
    const [member] = await this.inviteMany(work, [input]);
    return assertDefined(member);
  }

  async inviteMany(work: Work, newcomers: Newcomer[]): Promise<InvitedMember[]> {
    const members = await this.addMany(work, newcomers);
    for (const member of members) assertWithinTokenLimits(work.actor, undefined, member);
    work.emit(...members.map(memberInvited));
    const urls = await this.links.issueMany(work, 'INVITATION', idsOf(members));
    return members.map((member, index) => ({
      ...member,
      invitation_url: assertDefined(urls[index]),
    }));
  }

  /** Links are stored hashed, so the only way to show one again is to replace it. */
  async reinvite(work: Work, id: string): Promise<InvitedMember> {
    const member = await this.lock(work, id);
    if (!member.invitation_pending) throw conflict(`${member.name} has already joined`);
    if (member.status !== 'Active') throw conflict(`${member.name} is deactivated`);
    assertMayReinvite(work.actor, member, await this.links.apiTokenShown(work, id));
    work.emit(memberReinvited(member));
    return { ...member, invitation_url: await this.links.issue(work, 'INVITATION', id) };
  }

  async join(work: SystemWork, link: UsedLink, passwordHash: string): Promise<Member> {
    await updateRecord(work, MemberEntity, link.member_id, {
      password_hash: passwordHash,
      joined_by_token_link: link.api_token_id !== null,
    });
    const member = await this.reader.load(work.manager, link.member_id);
    work.emit(memberJoined(member));
    return member;
  }

  async add(work: SystemWork, input: InviteMember, passwordHash?: string): Promise<Member> {
    const [member] = await this.addMany(work, [input], passwordHash);
    return assertDefined(member);
  }

  private async addMany(
    work: SystemWork,
    newcomers: Newcomer[],
    passwordHash?: string,
  ): Promise<Member[]> {
    const { manager, now } = work;
    const rows = newcomers.map((newcomer) => {
      const standing = standingAfter(newcomer);
      return {
        ...newcomer,
        ...standing,
        ...creationStamp(now),
        is_admin: standing.permissions.includes('Admin'),
        status: 'Active',
        joined_by_token_link: false,
        password_hash: passwordHash,
      };
    });

    await lockPeople(work);
    const [taken] = await query<{ email: string }>(
      manager,
      sql`SELECT email FROM members WHERE email = ANY(${rows.map(({ email }) => email)}) LIMIT 1`,
    );
    if (taken) throw conflict(`${taken.email} already belongs to a member`, 'email');

    await insertRows(manager, sql`members`, rows);
    await storeRolesAndTeams(manager, rows);
    await storeEmployments(
      manager,
      rows
        .filter(({ type }) => type !== 'Client')
        .map(({ id, start_date = null }) => ({
          id,
          employment: { items: [periodFrom(start_date)], parking: [] },
        })),
    );
    return this.reader.loadAll(manager, idsOf(rows));
  }

  private async lock({ manager }: Work, id: string): Promise<Member> {
    await lockRow(manager, sql`members`, id);
    return this.reader.load(manager, id);
  }
}
