import { Injectable } from '@nestjs/common';
import { MEMBER_TYPES, type MemberType } from '../../contract/people';
import { creationStamp, revisionStamp } from '../../platform/database/record.entity';
import { assertExist } from '../../platform/database/references';
import { query, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/http/api-error';
import type { SystemWork, Work } from '../../platform/unit-of-work/unit-of-work';
import { OneTimeLinks } from '../links/one-time-links';
import { MemberEntity } from './member.entity';
import { memberInvited, memberJoined, memberReinvited } from './member.events';
import type { InvitedMember, InviteMember, Member } from './members.dto';
import { MembersReader } from './members.reader';

function typeOf({ permissions = [], role_ids, team_ids, level }: InviteMember): MemberType {
  const [type = 'Member', another] = MEMBER_TYPES.filter((each) => permissions.includes(each));
  if (another) throw invalid('permissions', 'Choose only one of Member, Freelancer and Client');
  if (type !== 'Member' && permissions.includes('Admin')) {
    throw invalid('permissions', 'Only a Member can be an Admin');
  }
  if (type !== 'Member' && level && level !== 'Personal') {
    throw invalid('level', 'Only a Member can be a Lead or a Manager');
  }
  if (type === 'Client' && (role_ids?.length || team_ids?.length)) {
    throw invalid('role_ids', 'A Client has no job role or team');
  }
  return type;
}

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

  async add(
    { manager, now }: SystemWork,
    input: InviteMember,
    passwordHash?: string,
  ): Promise<Member> {
    const {
      name,
      email,
      permissions = [],
      level = 'Personal',
      role_ids = [],
      team_ids = [],
    } = input;
    const type = typeOf(input);
    await assertExist(manager, {
      table: sql`roles`,
      ids: role_ids,
      field: 'role_ids',
      what: 'role',
    });
    await assertExist(manager, {
      table: sql`teams`,
      ids: team_ids,
      field: 'team_ids',
      what: 'team',
    });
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
    await query(
      manager,
      sql`WITH roles AS (
            INSERT INTO member_roles (member_id, role_id, ordinal)
            SELECT ${stamp.id}, * FROM unnest(${role_ids}::uuid[]) WITH ORDINALITY
          )
          INSERT INTO team_members (member_id, team_id) SELECT ${stamp.id}, unnest(${team_ids}::uuid[])`,
    );
    return this.reader.load(manager, stamp.id);
  }

  private async lock({ manager }: Work, id: string): Promise<Member> {
    await query(manager, sql`SELECT FROM members WHERE id = ${id} FOR NO KEY UPDATE`);
    return this.reader.load(manager, id);
  }
}
