import { Injectable } from '@nestjs/common';
import { creationStamp, revisionStamp } from '../../platform/database/record.entity';
import { query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/http/api-error';
import type { SystemWork, Work } from '../../platform/unit-of-work/unit-of-work';
import { OneTimeLinks } from '../links/one-time-links';
import { lockPeople } from '../people-lock';
import { MemberEntity } from './member.entity';
import { memberInvited, memberJoined, memberReinvited } from './member.events';
import type { InvitedMember, InviteMember, Member } from './members.dto';
import { MembersReader } from './members.reader';
import { standingAfter, storeRolesAndTeams } from './standing';

@Injectable()
export class MembersService {
  constructor(
    private readonly reader: MembersReader,
    private readonly links: OneTimeLinks,
  ) {}

  async invite(work: Work, input: InviteMember): Promise<InvitedMember> {
    const member = await this.add(work, input);
    work.emit(memberInvited(member));
    return { ...member, invitation_url: await this.links.issue(work, 'INVITATION', member.id) };
  }

  /** Links are stored hashed, so the only way to show one again is to replace it. */
  async reinvite(work: Work, id: string): Promise<InvitedMember> {
    const member = await this.lock(work, id);
    if (!member.invitation_pending) throw conflict(`${member.name} has already joined`);
    if (member.status !== 'Active') throw conflict(`${member.name} is deactivated`);
    work.emit(memberReinvited(member));
    return { ...member, invitation_url: await this.links.issue(work, 'INVITATION', id) };
  }

  async join(work: SystemWork, id: string, passwordHash: string): Promise<Member> {
    const changes = { password_hash: passwordHash, ...revisionStamp(work.now) };
    await work.manager.update(MemberEntity, id, changes);
    const member = await this.reader.load(work.manager, id);
    work.emit(memberJoined(member));
    return member;
  }

  async add(work: SystemWork, input: InviteMember, passwordHash?: string): Promise<Member> {
    const { manager, now } = work;
    const { name, email } = input;
    const { type, level, permissions, ...standing } = standingAfter(input);
    await lockPeople(work);
    if (await manager.existsBy(MemberEntity, { email })) {
      throw conflict(`${email} already belongs to a member`, 'email');
    }

    const stamp = creationStamp(now);
    await manager.insert(MemberEntity, {
      ...stamp,
      name,
      email,
      type,
      level,
      is_admin: permissions.includes('Admin'),
      status: 'Active',
      password_hash: passwordHash ?? null,
    });
    await storeRolesAndTeams(manager, [{ ...standing, id: stamp.id }]);
    return this.reader.load(manager, stamp.id);
  }

  private async lock({ manager }: Work, id: string): Promise<Member> {
    await query(manager, sql`SELECT FROM members WHERE id = ${id} FOR NO KEY UPDATE`);
    return this.reader.load(manager, id);
  }
}
