import type { EntityManager } from 'typeorm';
import { quantityOf } from '../contract/numbers';
import { isSameName } from '../contract/text';
import { query, queryOne, type Sql, sql } from '../platform/database/sql';
import { conflict } from '../platform/errors/api-error';

// What job roles, teams and tribes have in common. Call these under `lockPeople`.

/** Refuses a value that another row has in any letter case. */
export async function assertUnique(
  manager: EntityManager,
  { table, what, exceptId }: { table: Sql; what: string; exceptId?: string },
  values: Record<string, string | undefined>,
): Promise<void> {
  const others = await query<Record<string, string>>(
    manager,
    sql`SELECT * FROM ${table} WHERE id IS DISTINCT FROM ${exceptId}`,
  );
  for (const [field, value] of Object.entries(values)) {
    if (value && others.some((other) => isSameName(other[field] ?? '', value)))
      throw conflict(`Another ${what} already has the ${field} ${value}`, field);
  }
}

/** `users` gives, for each noun, the FROM and WHERE of those that still point to the record. */
export async function assertUnused(
  manager: EntityManager,
  name: string,
  users: Record<string, Sql>,
): Promise<void> {
  const quantities: string[] = [];
  for (const [noun, from] of Object.entries(users)) {
    const { count } = await queryOne<{ count: number }>(manager, sql`SELECT count(*) FROM ${from}`);
    if (count > 0) quantities.push(quantityOf(count, noun));
  }
  if (quantities.length > 0)
    throw conflict(`${name} still has ${quantities.join(' and ')}. Move them first.`);
}
