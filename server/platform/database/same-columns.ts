import type { Sql } from './sql';
import { columnNamesOf, type EntityClass, identifier } from './tables';

/** The values of an insert whose `from` has the entity's own columns. */
export function sameColumnsOf<Row>(entity: EntityClass<Row>): Record<keyof Row, Sql> {
  const columns = columnNamesOf(entity).map((name) => [name, identifier(name)]);
  return Object.fromEntries(columns) as Record<keyof Row, Sql>;
}
