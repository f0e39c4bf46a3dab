import type { EntityManager } from 'typeorm';
import { assertExist } from '../../platform/database/references';
import { sql } from '../../platform/database/sql';
import { ACTIVE_STAFF, ACTIVE_WORKERS, HAS_WORKED_HERE, IS_STAFF } from './member-sql';

type Ids = readonly (string | null | undefined)[];

export const assertActiveWorkers = (
  manager: EntityManager,
  field: string,
  ids: Ids,
): Promise<void> =>
  assertExist(manager, { table: ACTIVE_WORKERS, ids, field, what: 'active member or freelancer' });

export const assertActiveStaff = (manager: EntityManager, field: string, ids: Ids): Promise<void> =>
  assertExist(manager, { table: ACTIVE_STAFF, ids, field, what: 'active member of staff' });

/** Leavers too, whose last points may need correcting. */
export const assertStaff = (manager: EntityManager, field: string, ids: Ids): Promise<void> =>
  assertExist(manager, {
    table: sql`(SELECT m.id FROM members m WHERE ${IS_STAFF}) AS staff`,
    ids,
    field,
    what: 'member of staff',
  });

/** Leavers too, whose last requests and days are still to be settled. */
export const assertHaveWorkedHere = (
  manager: EntityManager,
  field: string,
  ids: Ids,
): Promise<void> =>
  assertExist(manager, {
    table: sql`(SELECT m.id FROM members m WHERE ${HAS_WORKED_HERE}) AS workers`,
    ids,
    field,
    what: 'member or freelancer',
  });
