import type { EntityManager } from 'typeorm';
import { assertDefined, definedIn, isEmpty, missingFrom } from '../utils/collections';
import { allOf, isAmong, joinSql, query, Sql, sql } from './sql';
import { columnOf, columnsOf, type EntityClass, identifier, tableOf } from './tables';

// Every write to a table goes through these, so that the compiler checks its columns. Each sends its
// statement before it first awaits, and so can be given to `pipelined`.

export interface Writer {
  manager: EntityManager;
}

type OptionalKey<Row> = {
  [Key in keyof Row]: null extends Row[Key]
    ? Key
    : 'isGenerated' extends keyof Row[Key]
      ? Key
      : never;
}[keyof Row];

/** A row to insert. Nullable and generated columns may be left out. */
export type NewRow<Row> = Omit<Row, OptionalKey<Row>> & Partial<Pick<Row, OptionalKey<Row>>>;

type WithSql<Row> = { [Key in keyof Row]: Row[Key] | Sql };

/** Columns to set, each to a value or an SQL expression. Undefined ones are left alone. */
export type Values<Row> = Partial<WithSql<Row>>;

/** Refuses keys that are no columns, even if they arrive by a spread. */
export type Exact<Given, Row> = Given & Record<Exclude<keyof Given, keyof Row>, never>;

/** A condition, or the columns to match: an array matches any of its items, and null matches NULL. */
export type Where<Row> = Sql | { [Key in keyof Row]?: Row[Key] | readonly Row[Key][] };

interface Options<Key> {
  returning?: readonly Key[];
  /** See `Sql.prepared`. */
  prepared?: boolean;
}

interface InsertOptions<Row, Key> extends Options<Key> {
  /** Inserts a row for each row of this FROM clause, whose columns the values may use. */
  from?: Sql;
  /** Skips a row that is there already, or updates these columns. Values may use `excluded`. */
  onConflict?: 'skip' | { on: (keyof Row)[]; update: (keyof Row)[] | Values<Row> };
}

type Entity = EntityClass<unknown>;

const namesIn = (rows: readonly object[]): string[] => [
  ...new Set(rows.flatMap((row) => Object.keys(definedIn(row)))),
];

const listOf = (entity: Entity, names: readonly PropertyKey[]): Sql =>
  joinSql(names.map((name) => identifier(columnOf(entity, String(name)).name)));

/** The driver would send an array for a jsonb column as a PostgreSQL array. */
function valueOf(entity: Entity, name: string, value: unknown): Sql {
  const isJson = columnOf(entity, name).type === 'jsonb' && value !== null;
  return sql`${isJson && !(value instanceof Sql) ? JSON.stringify(value) : value}`;
}

const valuesOf = (entity: Entity, row: object): [string, Sql][] =>
  Object.entries(definedIn(row)).map(([name, value]) => [name, valueOf(entity, name, value)]);

const assignmentsOf = (entity: Entity, values: object): Sql =>
  joinSql(valuesOf(entity, values).map(([name, value]) => sql`${identifier(name)} = ${value}`));

function conditionOf(entity: Entity, where: object): Sql {
  if (where instanceof Sql) return where;
  return allOf(
    ...Object.entries(where).map(([name, value]: [string, unknown]) => {
      const column = listOf(entity, [name]);
      if (value === null) return sql`${column} IS NULL`;
      return isAmong(column, Array.isArray(value) ? value : [assertDefined(value)]);
    }),
  );
}

function conflictClauseOf<Row>(entity: Entity, { onConflict }: InsertOptions<Row, unknown>): Sql {
  if (!onConflict) return sql``;
  if (onConflict === 'skip') return sql`ON CONFLICT DO NOTHING`;
  const { on, update: set } = onConflict;
  const values = Array.isArray(set)
    ? Object.fromEntries(set.map((name) => [name, sql`excluded.${listOf(entity, [name])}`]))
    : set;
  return sql`ON CONFLICT (${listOf(entity, on)}) DO UPDATE SET ${assignmentsOf(entity, values)}`;
}

function run<Result extends object>(
  { manager }: Writer,
  entity: Entity,
  statement: Sql,
  { returning, prepared }: Options<PropertyKey>,
): Promise<Result[]> {
  const whole = returning ? sql`${statement} RETURNING ${listOf(entity, returning)}` : statement;
  return query<Result>(manager, prepared ? whole.prepared() : whole);
}

export function insertOne<Row, Given extends WithSql<NewRow<Row>>, Key extends keyof Row = never>(
  writer: Writer,
  entity: EntityClass<Row>,
  row: Exact<Given, Row>,
  options: NoInfer<InsertOptions<Row, keyof Row>> & Options<Key> = {},
): Promise<Pick<Row, Key>[]> {
  const values = joinSql(valuesOf(entity, row).map(([, value]) => value));
  const source = options.from
    ? sql`SELECT ${values} FROM ${options.from}`
    : sql`VALUES (${values})`;
  const statement = sql`INSERT INTO ${tableOf(entity)} (${listOf(entity, namesIn([row]))})
    ${source} ${conflictClauseOf(entity, options)}`;
  return run(writer, entity, statement, options);
}

/** Any number of rows, in their order, in one statement with one parameter. */
export async function insertMany<Row, Given extends NewRow<Row>, Key extends keyof Row = never>(
  writer: Writer,
  entity: EntityClass<Row>,
  rows: readonly Exact<Given, Row>[],
  options: NoInfer<Omit<InsertOptions<Row, keyof Row>, 'from'>> & Options<Key> = {},
): Promise<Pick<Row, Key>[]> {
  if (rows.length === 0) return [];
  const table = tableOf(entity);
  // Sorted, so that few statements are prepared.
  const columns = listOf(entity, namesIn(rows).sort());
  const statement = sql`INSERT INTO ${table} (${columns})
    SELECT ${columns} FROM jsonb_populate_recordset(NULL::${table}, ${jsonOf(entity, rows)})
    ${conflictClauseOf(entity, options)}`;
  return run(writer, entity, statement, { prepared: true, ...options });
}

export async function update<Row, Given extends Values<Row>, Key extends keyof Row = never>(
  writer: Writer,
  entity: EntityClass<Row>,
  where: NoInfer<Where<Row>>,
  values: Exact<Given, Row>,
  options: Options<Key> = {},
): Promise<Pick<Row, Key>[]> {
  if (isEmpty(definedIn(values))) return [];
  const statement = sql`UPDATE ${tableOf(entity)} SET ${assignmentsOf(entity, values)}
    WHERE ${conditionOf(entity, where)}`;
  return run(writer, entity, statement, options);
}

/** Gives each row its own values, in one statement. A row holds its primary key and what to set. */
export async function updateEach<Row, Given extends Partial<Row>>(
  writer: Writer,
  entity: EntityClass<Row>,
  rows: readonly Exact<Given, Row>[],
  forAll: NoInfer<Values<Row>> = {},
): Promise<void> {
  if (rows.length === 0) return;
  const table = tableOf(entity);
  const keys = columnsOf(entity).flatMap(({ name, isPrimary }) => (isPrimary ? name : []));
  const names = missingFrom(keys, namesIn(rows));
  const columns = listOf(entity, names);
  const own = sql`(${columns}) = (SELECT ${columns} FROM jsonb_populate_record(${table}, edit.changes))`;
  const assignments = [
    ...(names.length > 0 ? [own] : []),
    ...(isEmpty(forAll) ? [] : [assignmentsOf(entity, forAll)]),
  ];
  if (assignments.length === 0) return;
  const editedKeys = keys.map(
    (key) => sql`(edit.changes ->> ${key})::${new Sql([columnOf(entity, key).type], [])}`,
  );
  await query(
    writer.manager,
    sql`UPDATE ${table} SET ${joinSql(assignments)}
      FROM jsonb_array_elements(${jsonOf(entity, rows)}) AS edit (changes)
      WHERE (${listOf(entity, keys)}) = (${joinSql(editedKeys)})`,
  );
}

export function deleteFrom<Row, Key extends keyof Row = never>(
  writer: Writer,
  entity: EntityClass<Row>,
  where: NoInfer<Where<Row>>,
  options: Options<Key> = {},
): Promise<Pick<Row, Key>[]> {
  const statement = sql`DELETE FROM ${tableOf(entity)} WHERE ${conditionOf(entity, where)}`;
  return run(writer, entity, statement, options);
}

function jsonOf(entity: Entity, rows: readonly object[]): string {
  const binary = namesIn(rows).find((name) => columnOf(entity, name).type === 'bytea');
  if (binary) throw new Error(`${binary} holds bytes, so its rows must be written one at a time`);
  return JSON.stringify(rows);
}
