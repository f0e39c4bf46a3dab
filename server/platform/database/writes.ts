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

/** The columns to match: an array matches any of its items, and null matches NULL. */
export type Match<Row> = { [Key in keyof Row]?: Row[Key] | readonly Row[Key][] };
export type Where<Row> = Sql | Match<Row>;

interface Options<Key> {
  returning?: readonly Key[];
  /** See `Sql.prepared`. */
  prepared?: boolean;
}

interface InsertOptions<Row, Key, Set = object> extends Options<Key> {
  /** Inserts a row for each row of this FROM clause, whose columns the values may use. */
  from?: Sql;
  /** Skips a row that is there already, or updates these columns. Values may use `excluded`. */
  onConflict?:
    | 'skip'
    | {
        on: NoInfer<keyof Row>[];
        update: NoInfer<keyof Row>[] | (Exact<Set, Row> & Record<number, never>);
      };
}

type Entity = EntityClass<unknown>;

function namesIn(rows: readonly object[]): string[] {
  const names = new Set<string>();
  for (const row of rows as Record<string, unknown>[])
    for (const name in row) if (row[name] !== undefined) names.add(name);
  return [...names];
}

const listOf = (entity: Entity, names: readonly PropertyKey[]): Sql =>
  joinSql(names.map((name) => identifier(columnOf(entity, String(name)).name)));

/** Values for jsonb are serialised here, since `pg` would send an array as a PostgreSQL array and not as JSON. */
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
  if (isEmpty(where)) throw new Error('To write every row, say so with sql`TRUE`');
  return allOf(
    ...Object.entries(where).map(([name, value]: [string, unknown]) => {
      const column = listOf(entity, [name]);
      if (value === null) return sql`${column} IS NULL`;
      return isAmong(column, Array.isArray(value) ? value : [assertDefined(value)]);
    }),
  );
}

function conflictClauseOf(
  entity: Entity,
  onConflict?: 'skip' | { on: PropertyKey[]; update: object },
): Sql {
  if (!onConflict) return sql``;
  if (onConflict === 'skip') return sql`ON CONFLICT DO NOTHING`;
  const { on, update: set } = onConflict;
  const values = Array.isArray(set)
    ? Object.fromEntries(set.map((name: string) => [name, sql`excluded.${listOf(entity, [name])}`]))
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

export function insertOne<
  Row,
  Given extends WithSql<NewRow<Row>>,
  Set extends Values<Row>,
  Key extends keyof Row = never,
>(
  writer: Writer,
  entity: EntityClass<Row>,
  row: Exact<Given, Row>,
  options: InsertOptions<Row, Key, Set> = {},
): Promise<Pick<Row, Key>[]> {
  const values = joinSql(valuesOf(entity, row).map(([, value]) => value));
  const source = options.from
    ? sql`SELECT ${values} FROM ${options.from}`
    : sql`VALUES (${values})`;
  const statement = sql`INSERT INTO ${tableOf(entity)} (${listOf(entity, namesIn([row]))})
    ${source} ${conflictClauseOf(entity, options.onConflict)}`;
  return run(writer, entity, statement, options);
}

/** Any number of rows, in their order, in one statement. A column gets its default only if every row leaves it out. */
export async function insertMany<
  Row,
  Given extends NewRow<Row>,
  Set extends Values<Row>,
  Key extends keyof Row = never,
>(
  writer: Writer,
  entity: EntityClass<Row>,
  rows: readonly Exact<Given, Row>[],
  options: Omit<InsertOptions<Row, Key, Set>, 'from'> = {},
): Promise<Pick<Row, Key>[]> {
  if (rows.length === 0) return [];
  const table = tableOf(entity);
  // Sorted, so that few statements are prepared.
  const columns = listOf(entity, namesIn(rows).sort());
  const statement = sql`INSERT INTO ${table} (${columns})
    SELECT ${columns} FROM jsonb_populate_recordset(NULL::${table}, ${jsonOf(entity, rows)})
    ${conflictClauseOf(entity, options.onConflict)}`;
  return run(writer, entity, statement, { prepared: true, ...options });
}

export async function update<
  Row,
  Condition extends Match<Row>,
  Given extends Values<Row>,
  Key extends keyof Row = never,
>(
  writer: Writer,
  entity: EntityClass<Row>,
  where: Sql | Exact<Condition, Row>,
  values: Exact<Given, Row>,
  options: Options<Key> = {},
): Promise<Pick<Row, Key>[]> {
  if (isEmpty(definedIn(values))) return [];
  const statement = sql`UPDATE ${tableOf(entity)} SET ${assignmentsOf(entity, values)}
    WHERE ${conditionOf(entity, where)}`;
  return run(writer, entity, statement, options);
}

/** Gives each row its own values, in one statement. A row holds its primary key and what to set. */
export async function updateEach<Row, Given extends Partial<Row>, Set extends Values<Row>>(
  writer: Writer,
  entity: EntityClass<Row>,
  rows: readonly Exact<Given, Row>[],
  forAll?: Exact<Set, Row>,
): Promise<void> {
  if (rows.length === 0) return;
  const table = tableOf(entity);
  const keys = columnsOf(entity).flatMap(({ name, isPrimary }) => (isPrimary ? name : []));
  const names = missingFrom(keys, namesIn(rows));
  const columns = listOf(entity, names);
  const own = sql`(${columns}) = (SELECT ${columns} FROM jsonb_populate_record(${table}, edit.changes))`;
  const assignments = [
    ...(names.length > 0 ? [own] : []),
    ...(forAll ? [assignmentsOf(entity, forAll)] : []),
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

export function deleteFrom<Row, Condition extends Match<Row>, Key extends keyof Row = never>(
  writer: Writer,
  entity: EntityClass<Row>,
  where: Sql | Exact<Condition, Row>,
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
