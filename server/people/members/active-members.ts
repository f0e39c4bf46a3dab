import type { EntityManager } from 'typeorm';
import { msg, type Phrase } from '../../contract/messages';
import { assertExist } from '../../platform/database/references';
import { sql, type Sql } from '../../platform/database/sql';
import { ACTIVE_STAFF, ACTIVE_NON_CLIENTS, HAS_WORKED_HERE, IS_STAFF } from './member-sql';

type MemberCheck = (
  manager: EntityManager,
  field: string,
  ids: readonly (string | null | undefined)[],
) => Promise<void>;

const checkOf =
  (table: Sql, what: Phrase): MemberCheck =>
  (manager, field, ids) =>
    assertExist(manager, { table, ids, field, what });
const membersWhere = (condition: Sql): Sql => sql`(SELECT id FROM members m WHERE ${condition}) m`;

export const assertActiveNonClients = checkOf(
  ACTIVE_NON_CLIENTS,
  msg('active member or freelancer'),
);
export const assertActiveStaff = checkOf(ACTIVE_STAFF, msg('active member of staff'));

/** Leavers too, whose last points may need correcting. */
export const assertStaff = checkOf(membersWhere(IS_STAFF), msg('member of staff'));

/** Leavers too, whose last requests and days are still to be settled. */
export const assertHaveWorkedHere = checkOf(
  membersWhere(HAS_WORKED_HERE),
  msg('member or freelancer'),
);
