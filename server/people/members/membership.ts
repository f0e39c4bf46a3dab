import type { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import { MEMBER_TYPES, type MemberType, permissionsOf } from '../../contract/people';
import { NEXT_VERSION } from '../../platform/database/record.entity';
import { assertExist } from '../../platform/database/references';
import { queryIds, sql } from '../../platform/database/sql';
import { deleteFrom, insertMany, update, type Writer } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import { idsOf } from '../../platform/utils/collections';
import { MemberRoleEntity, TeamMemberEntity } from './member.entity';
import { MEMBER_ERRORS } from './member.messages';
import type { Member } from './members.dto';
import { TeamEntity } from './team.entity';

/** What an admin gives someone: their access, level, job roles and teams. */
export type Membership = Pick<Member, 'permissions' | 'level' | 'role_ids' | 'team_ids'>;

const DEFAULT_MEMBERSHIP: Membership = {
  permissions: ['Member'],
  level: 'Personal',
  role_ids: [],
  team_ids: [],
};

/** Applies the changes. What the new type cannot have is dropped, or refused if it was sent. */
export function membershipAfter(
  asked: Partial<Membership>,
  current = DEFAULT_MEMBERSHIP,
): Membership & { type: MemberType } {
  const permissions = asked.permissions ?? current.permissions;
  const [type = 'Member', another] = MEMBER_TYPES.filter((each) => permissions.includes(each));
  const {
    level = type === 'Member' ? current.level : 'Personal',
    role_ids = type === 'Client' ? [] : current.role_ids,
    team_ids = type === 'Client' ? [] : current.team_ids,
  } = asked;

  if (another) throw invalid('permissions', MEMBER_ERRORS.severalTypes);
  if (type !== 'Member' && permissions.includes('Admin'))
    throw invalid('permissions', MEMBER_ERRORS.adminNotStaff);
  if (type !== 'Member' && level !== 'Personal')
    throw invalid('level', MEMBER_ERRORS.levelNotStaff);
  if (type === 'Client' && role_ids.length + team_ids.length > 0)
    throw invalid('role_ids', MEMBER_ERRORS.clientWithRoles);
  return {
    type,
    permissions: permissionsOf(type, permissions.includes('Admin')),
    level,
    role_ids,
    team_ids: team_ids.toSorted(),
  };
}

/** Replaces these members' job roles and teams. Whoever leaves a team stops leading it. */
export async function storeRolesAndTeams(
  tx: Writer,
  members: (Pick<Membership, 'role_ids' | 'team_ids'> & { id: string })[],
): Promise<void> {
  if (members.length === 0) return;
  const roles = members.flatMap(({ id, role_ids }) =>
    role_ids.map((role_id, index) => ({ member_id: id, role_id, ordinal: index + 1 })),
  );
  const teams = members.flatMap(({ id, team_ids }) =>
    team_ids.map((team_id) => ({ member_id: id, team_id })),
  );
  await assertExist(tx.manager, {
    table: sql`roles`,
    ids: roles.map(({ role_id }) => role_id),
    field: 'role_ids',
    what: msg('role'),
  });
  await assertExist(tx.manager, {
    table: sql`teams`,
    ids: teams.map(({ team_id }) => team_id),
    field: 'team_ids',
    what: msg('team'),
  });

  const ids = idsOf(members);
  await deleteFrom(tx, MemberRoleEntity, { member_id: ids });
  await deleteFrom(tx, TeamMemberEntity, { member_id: ids });
  await insertMany(tx, MemberRoleEntity, roles);
  await insertMany(tx, TeamMemberEntity, teams);
  const lostLeader = sql`leader_id = ANY(${ids})
    AND NOT EXISTS (SELECT FROM team_members WHERE team_id = id AND member_id = leader_id)`;
  await update(tx, TeamEntity, lostLeader, { leader_id: null, version: NEXT_VERSION });
}

/** Those who can sign in as an admin: an invitation alone is not enough. */
export function loadAdminIds(manager: EntityManager): Promise<string[]> {
  return queryIds(
    manager,
    sql`SELECT id FROM members WHERE is_admin AND status = 'Active' AND password_hash IS NOT NULL`,
  );
}
