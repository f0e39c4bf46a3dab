import type { EntityManager } from 'typeorm';
import { mapInTimeSlices } from '../utils/time-slices';
import { query, queryValue, type Sql, sql } from './sql';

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
  /** For a table too long to count: the total goes no higher. */
  countsUpTo?: number;
  /** See `Sql.prepared`. */
  isPrepared?: boolean;
  present: (row: Row) => Item;
}

/** Without `present`, each row is an item as it is. */
type Selection<Row, Item> = Omit<PagedSelect<Row, Item>, 'present'> & {
  present?: (row: Row) => Item;
};

/**
 * Reads rows and total in one statement, so that both describe the same moment. For records with rich
 * text, use `selectLongPage`. `wrap` may put the statement inside another.
 */
export async function selectPage<Item, Row extends object = object>(
  manager: EntityManager,
  { columns, from, where, orderBy, window, countsUpTo, isPrepared, present }: Selection<Row, Item>,
  wrap = (page: Sql): Sql => page,
): Promise<Page<Item>> {
  const matches = sql`${from} WHERE ${where}`;
  // In order, so that it walks the same index as the rows and stops as early.
  const counted = countsUpTo
    ? sql`(SELECT FROM ${matches} ORDER BY ${orderBy} LIMIT ${countsUpTo}) AS counted`
    : matches;
  const count = sql`SELECT count(*) FROM ${counted}`;
  const page = wrap(sql`SELECT ${columns}, (${count}) AS page_total FROM ${matches}
    ORDER BY ${orderBy} OFFSET ${window.offset} LIMIT ${window.limit}`);
  const rows = await query<Row & { page_total: number }>(
    manager,
    isPrepared ? page.prepared() : page,
  );

  let total = rows[0]?.page_total ?? 0;
  if (rows.length === 0 && window.offset > 0) total = await queryValue(manager, count);
  const data = await mapInTimeSlices(rows, ({ page_total: _total, ...row }) =>
    present ? present(row as Row) : (row as Item),
  );
  return { total, data };
}
