import { inSeconds, type Sql, sql } from './sql';
import { type EntityClass, identifier, tableOf } from './tables';
import { update, type Writer } from './writes';

/** How long a claimed row may stay undone before it falls due again. */
export const LEASE_SECONDS = 15;

export interface Leased {
  due_at: Date;
}

export interface Claim<Row, Key extends keyof Row> {
  /** A single column, which tells the rows apart. */
  key: Key;
  where: Sql;
  orderBy?: Sql;
  limit: number;
  returning: readonly Key[];
}

/**
 * Takes rows that are due, and leases them by moving their `due_at` on. Workers skip each other's rows,
 * and one whose job is lost falls due again. It keeps no cursor, because serial ids commit out of order.
 */
export function claimDue<Row extends Leased, Key extends keyof Row & string>(
  writer: Writer,
  entity: EntityClass<Row>,
  { key, where, orderBy = sql`due_at`, limit, returning }: Claim<Row, Key>,
): Promise<Pick<Row, Key>[]> {
  const isClaimed = sql`${identifier(key)} = ANY(ARRAY(
    SELECT ${identifier(key)} FROM ${tableOf(entity)} WHERE due_at <= now() AND (${where})
    ORDER BY ${orderBy} LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED))`;
  const lease = { due_at: inSeconds(LEASE_SECONDS) };
  return update(writer, entity, isClaimed, lease as never, { returning });
}

/** The time of the next try: 1, 2, 4… seconds on, by the number of failures before this one. */
export const afterBackOff = (failures: Sql | number, longestSeconds: number): Sql =>
  inSeconds(sql`least(power(2, least(${failures}, 20)), ${longestSeconds})`);
