import type { EntityManager } from 'typeorm';
import { query, queryOne, type Sql, sql } from './sql';

export interface Page<Item> {
  data: Item[];
  total: number;
}

export interface PageWindow {
  offset: number;
  limit: number;
}

export interface PagedSelect<Row, Item> {
  columns: Sql;
  /** The FROM clause's tables. */
  from: Sql;
  where: Sql;
  orderBy: Sql;
  window: PageWindow;
  present: (row: Row) => Item;
}

/** Reads rows and total in one statement, so that both describe the same moment. */
export async function selectPage<Row extends object, Item>(
  manager: EntityManager,
  { columns, from, where, orderBy, window, present }: PagedSelect<Row, Item>,
): Promise<Page<Item>> {
  const count = sql`SELECT count(*) AS page_total FROM ${from} WHERE ${where}`;
  const rows = await query<Row & { page_total: number }>(
    manager,
    sql`SELECT ${columns}, (${count}) AS page_total FROM ${from} WHERE ${where}
        ORDER BY ${orderBy} OFFSET ${window.offset} LIMIT ${window.limit}`,
  );

  let total = rows[0]?.page_total ?? 0;
  if (rows.length === 0 && window.offset > 0) {
    total = (await queryOne<{ page_total: number }>(manager, count)).page_total;
  }
  return { total, data: rows.map(({ page_total: _total, ...row }) => present(row as Row)) };
}
