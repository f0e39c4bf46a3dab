import type { EntityManager } from 'typeorm';
import type { EventType } from '../contract/events';
import { quantityOf } from '../contract/numbers';
import { type ChangeKind, refreshOf, STREAMS } from '../contract/realtime';
import { isSameName } from '../contract/text';
import { query, queryOne, type Sql, sql } from '../platform/database/sql';
import { conflict } from '../platform/http/api-error';
import type { Named } from '../platform/http/common.dto';
import { known, pick } from '../platform/records';
import {
  type DomainEvent,
  loggedEvent,
  snapshotsOf,
  type States,
} from '../platform/unit-of-work/domain-event';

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

/** Members, projects and the menu all carry these names, so a change of one refreshes everything. */
export function catalogueEvent<Item extends Named>(
  type: EventType,
  kind: 'role' | 'team' | 'tribe',
  { before, after, fields }: States<Item> & { fields: (keyof Item & string)[] },
): DomainEvent {
  const { id, name } = known(after ?? before);
  const isReworded = !!before && !!after && (kind !== 'team' || before.name !== after.name);
  const kinds: ChangeKind[] = isReworded ? ['all'] : ['settings', 'member'];
  const pushes = kinds.map((each) => ({ streams: [STREAMS.studio], change: refreshOf(each) }));
  return {
    ...loggedEvent(type, { kind, id, name, project_id: null }, ...pushes),
    ...snapshotsOf({ before, after }, (state) => pick(state, fields)),
  };
}
