import type { EntityManager } from 'typeorm';
import {
  MEMBER_TYPES,
  type MemberLevel,
  type MemberType,
  permissionsOf,
  type SystemRole,
} from '../../contract/people';
import { assertExist } from '../../platform/database/references';
import { insertRows, query, queryIds, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import { idsOf } from '../../platform/utils/collections';

/** What an admin gives someone: their access, level, job roles and teams. */
export interface Standing {
  permissions: SystemRole[];
  level: MemberLevel;
  role_ids: string[];
  team_ids: string[];
}

const NEWCOMER: Standing = {
  permissions: ['Member'],
  level: 'Personal',
  role_ids: [],
  team_ids: [],
};

/** Lays what is asked over a standing. What the new type cannot have lapses, unless it is asked for too. */
export function standingAfter(
  asked: Partial<Standing>,
  current = NEWCOMER,
): Standing & { type: MemberType } {
  const permissions = asked.permissions ?? current.permissions;
  const [type = 'Member', another] = MEMBER_TYPES.filter((each) => permissions.includes(each));
  const {
    level = type === 'Member' ? current.level : 'Personal',
    role_ids = type === 'Client' ? [] : current.role_ids,
    team_ids = type === 'Client' ? [] : current.team_ids,
  } = asked;

  if (another) throw invalid('permissions', 'Choose only one of Member, Freelancer and Client');
  if (type !== 'Member' && permissions.includes('Admin'))
    throw invalid('permissions', 'Only a Member can be an Admin');
  if (type !== 'Member' && level !== 'Personal')
    throw invalid('level', 'Only a Member can be a Lead or a Manager');
  if (type === 'Client' && role_ids.length + team_ids.length > 0)
    throw invalid('role_ids', 'A Client has no job role or team');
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
  manager: EntityManager,
  members: (Pick<Standing, 'role_ids' | 'team_ids'> & { id: string })[],
): Promise<void> {
  if (members.length === 0) return;
  const roles = members.flatMap(({ id, role_ids }) =>
    role_ids.map((role_id, index) => ({ member_id: id, role_id, ordinal: index + 1 })),
  );
  const teams = members.flatMap(({ id, team_ids }) =>
    team_ids.map((team_id) => ({ member_id: id, team_id })),
  );
  await assertExist(manager, {
    table: sql`roles`,
    ids: roles.map(({ role_id }) => role_id),
    field: 'role_ids',
    what: 'role',
  });
  await assertExist(manager, {
    table: sql`teams`,
    ids: teams.map(({ team_id }) => team_id),
    field: 'team_ids',
    what: 'team',
  });

  const ids = idsOf(members);
  await query(manager, sql`DELETE FROM member_roles WHERE member_id = ANY(${ids})`);
  await query(manager, sql`DELETE FROM team_members WHERE member_id = ANY(${ids})`);
  await insertRows(manager, sql`member_roles`, roles);
  await insertRows(manager, sql`team_members`, teams);
  await query(
    manager,
    sql`UPDATE teams SET leader_id = NULL, version = version + 1 WHERE leader_id = ANY(${ids})
        AND NOT EXISTS (SELECT FROM team_members WHERE team_id = id AND member_id = leader_id)`,
  );
}

/** Those who can sign in as an admin: an invitation alone is not enough. */
export function loadAdminIds(manager: EntityManager): Promise<string[]> {
  return queryIds(
    manager,
    sql`SELECT id FROM members WHERE is_admin AND status = 'Active' AND password_hash IS NOT NULL`,
  );
}
