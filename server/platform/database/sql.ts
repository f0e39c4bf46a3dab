import pg, { type Client, type Pool, type PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver';
import { idsOf } from '../utils/collections';

/** A piece of SQL. Interpolated values become parameters; interpolated `Sql` is spliced in. */
export class Sql {
  isPrepared = false;

  constructor(
    private readonly strings: readonly string[],
    private readonly values: readonly unknown[],
  ) {}

  /**
   * Has PostgreSQL plan the statement once per connection. Use it for hot statements of fixed text
   * whose best plan does not depend on their parameters, such as lookups by key.
   */
  prepared(): this {
    this.isPrepared = true;
    return this;
  }

  render(parameters: unknown[]): string {
    return this.strings.reduce((text, part, index) => {
      const value = this.values[index - 1];
      return (
        text +
        (value instanceof Sql ? value.render(parameters) : `$${parameters.push(value)}`) +
        part
      );
    });
  }
}

export const sql = (strings: TemplateStringsArray, ...values: unknown[]): Sql =>
  new Sql(strings, values);

export const joinSql = (parts: Sql[], separator = ', '): Sql =>
  new Sql(['', ...parts.map((_, index) => (index < parts.length - 1 ? separator : ''))], parts);

export const unionOf = (selects: Sql[]): Sql => joinSql(selects, ' UNION ALL ');

type Condition = Sql | false | '' | null | undefined;

/** Joins the conditions that apply, so that an optional filter reads `value && sql`…``. */
export function allOf(...conditions: Condition[]): Sql {
  return conditions
    .filter((condition) => condition instanceof Sql)
    .reduce((all, condition) => sql`${all} AND (${condition})`, sql`TRUE`);
}

export const anyOf = (conditions: Sql[]): Sql =>
  sql`(${conditions.reduce((any, condition) => sql`${any} OR (${condition})`, sql`FALSE`)})`;

/** A condition, or its answer where that is known without asking the database. */
export type Rule = Sql | boolean;

export function asSql(rule: Rule): Sql {
  if (rule instanceof Sql) return sql`(${rule})`;
  return rule ? sql`TRUE` : sql`FALSE`;
}

/** Applies the rules that are listed for the column's value, of which one must hold. Any other value fails. */
export function ruleByValue(column: Sql, rules: [value: string, rule: Rule][]): Sql {
  const open = rules.flatMap(([value, rule]) => (rule === true ? value : []));
  const others = rules.flatMap(([value, rule]) =>
    rule instanceof Sql ? sql`CASE WHEN ${column} = ${value} THEN (${rule}) ELSE FALSE END` : [],
  );
  return anyOf([sql`${column} = ANY(${open})`, ...others]);
}

export const exists = (rows: Sql): Sql => sql`EXISTS (SELECT FROM ${rows})`;

/** PostgreSQL plans a prepared `ANY` anew on every run, so the usual single value goes without. */
export const isAmong = (column: Sql, values: readonly unknown[]): Sql =>
  values.length === 1 ? sql`${column} = ${values[0]}` : sql`${column} = ANY(${values})`;

/** For a lookup by key. The subquery hides how many there are, so that one plan serves all. */
export const isAmongIds = (column: Sql, ids: readonly string[]): Sql =>
  ids.length === 1
    ? sql`${column} = ${ids[0]}`
    : sql`${column} = ANY((SELECT ${ids}::uuid[])::uuid[])`;

/** As a filter: none chosen is no condition. */
export function isAnyOf(column: Sql, values: readonly string[] | undefined): Condition {
  return values !== undefined && values.length > 0 && isAmong(column, values);
}

/** A subquery that gives a JSON array, empty if nothing matches. `from` may end in a WHERE. */
export const jsonList = (item: Sql, from: Sql, orderBy: Sql): Sql =>
  sql`(SELECT coalesce(json_agg(${item} ORDER BY ${orderBy}), '[]') FROM ${from})`;

/** By the database's clock, which all processes share. */
export const inSeconds = (seconds: number | Sql): Sql =>
  sql`now() + make_interval(secs => ${seconds})`;

/** For ORDER BY. The contract's `compareNames` is its twin. */
export const nameOrder = (name: Sql): Sql => sql`name_order(${name})`;

export const folded = (text: Sql | string): Sql => sql`folded(${text})`;

/** The contract's `hasWords`, as a condition. */
export function contains(column: Sql, typed: string | undefined): Condition {
  if (!typed) return undefined;
  // Null where only punctuation was typed.
  const forEachKeyword = (pattern: Sql): Sql =>
    sql`ALL((SELECT array_agg(${pattern}) FROM search_keywords(${typed}))::text[])`;
  // Its letters in order: a cheap test, which spares most rows the exact one.
  const roughly = sql`'%' || regexp_replace(translate(joined, ' ,', ''), '.', '\\&%', 'g')`;
  const exactly = sql`regexp_replace(joined || '|' || spaced, '[+.]', '[\\&]', 'g')`;
  return sql`coalesce(
    ${folded(column)} COLLATE "C" LIKE ${forEachKeyword(roughly)}
      AND search_words(${column}) COLLATE "C" ~ ${forEachKeyword(exactly)},
    strpos(${folded(column)}, ${folded(typed)}) > 0)`;
}

const statementNames = new Map<string, string>();

function statementNameOf(text: string): string {
  const name = statementNames.get(text) ?? `weekline_${statementNames.size}`;
  statementNames.set(text, name);
  return name;
}

async function connectionOf(manager: EntityManager): Promise<Pool | PoolClient> {
  if (manager.queryRunner) return (await manager.queryRunner.connect()) as PoolClient;
  return (manager.dataSource.driver as PostgresDriver).master as Pool;
}

/** Statements that are sent in the same tick leave in one packet, and wake PostgreSQL once. */
function gatherWrites({ connection: { stream } }: Client): void {
  stream.cork();
  process.nextTick(() => stream.uncork());
}

export function send<Row extends object = object>(
  connection: Pool | PoolClient,
  statement: Sql,
): Promise<Row[]> {
  const values: unknown[] = [];
  const text = statement.render(values);
  const name = statement.isPrepared ? statementNameOf(text) : undefined;
  if (connection instanceof pg.Client) gatherWrites(connection);
  return connection.query<Row>({ name, text, values }).then(({ rows }) => rows);
}

/** Runs on the manager's own connection, so inside a unit of work it joins the transaction. */
export async function query<Row extends object = object>(
  manager: EntityManager,
  statement: Sql,
): Promise<Row[]> {
  return send<Row>(await connectionOf(manager), statement);
}

/** For statements that always give a row. */
export async function queryOne<Row extends object>(
  manager: EntityManager,
  statement: Sql,
): Promise<Row> {
  const [row] = await query<Row>(manager, statement);
  if (!row) throw new Error('The statement returned no row');
  return row;
}

/** For statements that always give a row, of one column. */
export async function queryValue<Value>(manager: EntityManager, statement: Sql): Promise<Value> {
  return Object.values(await queryOne<object>(manager, statement))[0] as Value;
}

/** `rows` is a FROM with its WHERE. */
export const hasRows = (manager: EntityManager, rows: Sql): Promise<boolean> =>
  queryValue(manager, sql`SELECT ${exists(rows)}`);

/** For statements that give one column, named `id`. */
export async function queryIds(manager: EntityManager, statement: Sql): Promise<string[]> {
  return idsOf(await query<{ id: string }>(manager, statement));
}
