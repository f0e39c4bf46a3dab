import { jsonList, nameOrder, sql } from '../../platform/database/sql';

// Pieces for statements that name the members table `m`.

export const BY_MEMBER_NAME = sql`${nameOrder(sql`m.name`)}, m.id`;

export const IS_STAFF = sql`m.type = 'Member'`;
export const IS_EXTERNAL = sql`m.type <> 'Member'`;
export const HAS_WORKED_HERE = sql`(m.type <> 'Client' OR EXISTS (SELECT FROM employment_periods WHERE member_id = m.id))`;
export const IS_SHUT_OUT = sql`NOT m.is_admin AND (SELECT maintenance FROM studio)`;
export const BIRTHDAY_DAY = sql`to_char(m.birthday, 'MM-DD')`;

/** A table of those who can be given a team, leave or an allowance. */
export const ACTIVE_NON_CLIENTS = sql`(SELECT id FROM members WHERE status = 'Active' AND type <> 'Client') AS non_clients`;

export const ACTIVE_STAFF = sql`(SELECT id FROM members WHERE status = 'Active' AND type = 'Member') AS staff`;

export const DESIGNER_IDS = sql`SELECT member_id FROM member_roles JOIN roles r ON r.id = role_id WHERE strpos(r.code, 'DESIGNER') > 0`;

export const JOB_ROLES_JSON = jsonList(
  sql`json_build_object('id', r.id, 'name', r.name, 'code', r.code)`,
  sql`member_roles mr JOIN roles r ON r.id = mr.role_id WHERE mr.member_id = m.id`,
  sql`mr.ordinal`,
);
