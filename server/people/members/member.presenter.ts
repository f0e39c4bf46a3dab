import { permissionsOf, type SystemRole } from '../../contract/people';
import { withInstants } from '../../platform/database/instants';
import type { WithDates } from '../../platform/database/record.entity';
import { jsonList, nameOrder, sql } from '../../platform/database/sql';
import { idsOf } from '../../platform/utils/collections';
import { BIRTHDAY_DAY, JOB_ROLES_JSON } from './member-sql';
import type { MemberEntity } from './member.entity';
import type { Member } from './members.dto';

type SystemRoleColumns = Pick<MemberEntity, 'type' | 'is_admin'>;

export type MemberRow = Omit<WithDates<Member>, 'permissions' | 'role' | 'role_ids' | 'team_ids'> &
  SystemRoleColumns;
export type ViewerRow<View> = Omit<View, 'permissions'> & SystemRoleColumns;

const TEAMS_JSON = jsonList(
  sql`json_build_object('id', t.id, 'name', t.name)`,
  sql`team_members tm JOIN teams t ON t.id = tm.team_id WHERE tm.member_id = m.id`,
  nameOrder(sql`t.name`),
);

export const MEMBER_OPTION_COLUMNS = sql`m.id, m.name, m.email, m.avatar, m.type, m.is_admin`;

export const MEMBER_COLUMNS = sql`
  ${MEMBER_OPTION_COLUMNS}, m.phone, ${BIRTHDAY_DAY} AS birthday_day,
  m.status, m.level, m.version, m.created_at, m.updated_at,
  m.password_hash IS NULL AS invitation_pending,
  ${JOB_ROLES_JSON} AS roles,
  ${TEAMS_JSON} AS teams`;

/** What permission rules need to know of a member. */
export const VIEWER_COLUMNS = sql`m.id, m.type, m.is_admin, m.level, ${JOB_ROLES_JSON} AS roles`;

export function withPermissions<Row extends SystemRoleColumns>({
  type,
  is_admin,
  ...row
}: Row): Omit<Row, keyof SystemRoleColumns> & { permissions: SystemRole[] } {
  return { ...row, permissions: permissionsOf(type, is_admin) };
}

export function presentMember({ type, is_admin, ...row }: MemberRow): Member {
  return {
    ...withInstants(row),
    permissions: permissionsOf(type, is_admin),
    role: row.roles[0] ?? null,
    role_ids: idsOf(row.roles),
    team_ids: idsOf(row.teams).sort(),
  };
}
