import type { EntityManager } from 'typeorm';
import { assertExist } from '../../platform/database/references';
import { ACTIVE_STAFF, ACTIVE_WORKERS } from './member-sql';

type Ids = readonly (string | null | undefined)[];

export const assertActiveWorkers = (
  manager: EntityManager,
  field: string,
  ids: Ids,
): Promise<void> =>
  assertExist(manager, { table: ACTIVE_WORKERS, ids, field, what: 'active member or freelancer' });

export const assertActiveStaff = (manager: EntityManager, field: string, ids: Ids): Promise<void> =>
  assertExist(manager, { table: ACTIVE_STAFF, ids, field, what: 'active member of staff' });
