// A copy of PostgreSQL's disk has its original's identity. So a running studio writes the time to its
// database, and then to Redis and its file store. A database that is behind either of those is a copy.
import type { EntityManager } from 'typeorm';
import { queryValue, sql } from '../database/sql';
import { identifier } from '../database/tables';
import { update, type Values } from '../database/writes';
import { assertDefined } from '../utils/collections';
import { StudioIdentityEntity } from './identity.entity';

export const REDIS_MARK_KEY = 'mark';

const COLUMNS = { redis: 'redis_mark', store: 'store_mark' } as const;
type Service = keyof typeof COLUMNS;

/** Write the result to the service only after this has committed. */
export async function advanceMark(manager: EntityManager, service: Service): Promise<number> {
  const column = COLUMNS[service];
  const next: Values<StudioIdentityEntity> = {
    [column]: sql`greatest(${identifier(column)} + 1, extract(epoch FROM now()) * 1000)`,
  };
  const [row] = await update({ manager }, StudioIdentityEntity, { singleton: true }, next, {
    returning: [column],
  });
  return assertDefined(row)[column];
}

/** Read the service's mark first, or another process may advance both in between. */
export function isBehind(manager: EntityManager, service: Service, mark: number): Promise<boolean> {
  const statement = sql`SELECT ${identifier(COLUMNS[service])} < ${mark} FROM studio_identity`;
  return queryValue(manager, statement);
}
