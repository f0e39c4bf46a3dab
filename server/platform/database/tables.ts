import { getMetadataArgsStorage } from 'typeorm';
import { assertDefined } from '../utils/collections';
import { Sql } from './sql';

export type EntityClass<Row = object> = abstract new () => Row;

/** Marks a column that the database fills in if an insert leaves it out. */
export type Generated<Value> = Value & { readonly isGenerated?: true };

export interface TableColumn {
  name: string;
  type: string;
  isPrimary: boolean;
}

interface Table {
  name: Sql;
  columns: Map<string, TableColumn>;
}

const tables = new Map<EntityClass<unknown>, Table>();

/** Only for names from an entity's metadata, never for input. */
export const identifier = (name: string): Sql => new Sql([`"${name}"`], []);

function describe(entity: EntityClass<unknown>): Table {
  const metadata = getMetadataArgsStorage();
  const columns = metadata.columns
    .filter(
      ({ target }) => target === entity || entity.prototype instanceof (target as EntityClass),
    )
    .map(({ propertyName, options }) => ({
      name: propertyName,
      type: String(options.type),
      isPrimary: options.primary ?? false,
    }));
  return {
    name: identifier(assertDefined(metadata.filterTables(entity)[0]?.name)),
    columns: new Map(columns.map((column) => [column.name, column])),
  };
}

function tableFor(entity: EntityClass<unknown>): Table {
  if (!tables.has(entity)) tables.set(entity, describe(entity));
  return assertDefined(tables.get(entity));
}

export const tableOf = (entity: EntityClass<unknown>): Sql => tableFor(entity).name;

export const columnsOf = (entity: EntityClass<unknown>): TableColumn[] => [
  ...tableFor(entity).columns.values(),
];

export const columnNamesOf = <Row>(entity: EntityClass<Row>): (keyof Row & string)[] =>
  [...tableFor(entity).columns.keys()] as (keyof Row & string)[];

/** The compiler misses a key that a value has beyond its declared type, so it is checked here too. */
export function columnOf(entity: EntityClass<unknown>, name: string): TableColumn {
  const column = tableFor(entity).columns.get(name);
  if (!column) throw new Error(`${entity.name} has no column ${name}`);
  return column;
}

/** Every entity whose file has been imported. */
export const loadedEntities = (): EntityClass[] =>
  getMetadataArgsStorage().tables.map(({ target }) => target as EntityClass);

/** The values of an insert whose `from` has the entity's own columns. */
export function sameColumnsOf<Row>(entity: EntityClass<Row>): Record<keyof Row, Sql> {
  const columns = columnNamesOf(entity).map((name) => [name, identifier(name)]);
  return Object.fromEntries(columns) as Record<keyof Row, Sql>;
}
