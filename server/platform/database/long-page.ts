// A page of a thousand records can hold 600 MB of rich text. Such a page is read as ids and sizes
// first, and then in batches while it is sent. No connection is held between two batches.
import type { EntityManager } from 'typeorm';
import { CHUNK_SIZE, chunksOf } from '../utils/chunks';
import { idsOf, inOrderOf } from '../utils/collections';
import { type LongList, StreamedList } from '../utils/streamed-list';
import { mapInTimeSlices } from '../utils/time-slices';
import { type Page, type PagedSelect, selectPage } from './select-page';
import { query, type Sql, sql } from './sql';

/** The most that is read with one statement. */
export const MOST_BYTES_AT_ONCE = 4 * CHUNK_SIZE;
/** Stands for all of a row but its long columns. */
const ROW_BYTES = 1000;

export interface LongPage<Item> {
  data: LongList<Item>;
  total: number;
}

export interface Sized {
  id: string;
  bytes: number;
}

export interface LongSelect<Row, Item> extends Pick<
  PagedSelect<Row, Item>,
  'columns' | 'from' | 'where' | 'present'
> {
  id: Sql;
  /** Of a row's long columns. */
  bytes: Sql;
}

/** PostgreSQL knows this of a text without reading it. */
export const bytesOf = (text: Sql): Sql => sql`coalesce(octet_length(${text}), 0)`;

export const sizeColumnsOf = ({ id, bytes }: { id: Sql; bytes: Sql }): Sql =>
  sql`${id} AS id, ${bytes} + ${ROW_BYTES} AS bytes`;

export const totalBytesOf = (sizes: Sized[]): number =>
  sizes.reduce((sum, { bytes }) => sum + bytes, 0);

/** In the order of `ids`. Each read applies `where` again, so a record that was hidden since is left out. */
export async function selectByIds<Row extends { id: string }, Item>(
  manager: EntityManager,
  { id, columns, from, where, present }: LongSelect<Row, Item>,
  ids: string[],
): Promise<Item[]> {
  if (ids.length === 0) return [];
  const rows = await query<Row>(
    manager,
    sql`SELECT ${columns} FROM ${from} WHERE ${id} = ANY(${ids}) AND (${where})`,
  );
  return mapInTimeSlices(inOrderOf(ids, rows), present);
}

export function streamByIds<Row extends { id: string }, Item>(
  manager: EntityManager,
  select: LongSelect<Row, Item>,
  sizes: Sized[],
): StreamedList<Item> {
  async function* batches(): AsyncGenerator<Item[]> {
    for (const chunk of chunksOf(sizes, ({ bytes }) => bytes))
      yield await selectByIds(manager, select, idsOf(chunk));
  }
  return new StreamedList(batches());
}

export const selectSizes = <Row, Item>(
  manager: EntityManager,
  select: LongSelect<Row, Item> & PagedSelect<Row, Item>,
): Promise<Page<Sized>> =>
  selectPage(manager, { ...select, columns: sizeColumnsOf(select), present: (row: Sized) => row });

interface Measured {
  row_bytes: number;
  page_bytes: number;
  page_place: number;
}

/** All of the page if it fits, and otherwise only its first row. */
const ifItFits = (page: Sql): Sql => sql`SELECT * FROM (
    SELECT *, sum(row_bytes) OVER () AS page_bytes, row_number() OVER () AS page_place FROM (${page}) page
  ) measured WHERE page_bytes <= ${MOST_BYTES_AT_ONCE} OR page_place = 1 ORDER BY page_place`;

/** An ordinary page takes one statement, as with `selectPage`. */
export async function selectLongPage<Row extends { id: string }, Item>(
  manager: EntityManager,
  select: LongSelect<Row, Item> & PagedSelect<Row, Item>,
): Promise<LongPage<Item>> {
  if (select.window.limit * ROW_BYTES < MOST_BYTES_AT_ONCE) {
    let fits = true;
    const columns = sql`${select.columns}, ${select.bytes} AS row_bytes`;
    const present = (measured: Row & Measured): Item => {
      const { row_bytes: _bytes, page_place: _place, page_bytes, ...row } = measured;
      fits = page_bytes <= MOST_BYTES_AT_ONCE;
      return select.present(row as unknown as Row);
    };
    const page = await selectPage(manager, { ...select, columns, present }, ifItFits);
    if (fits) return page;
  }
  const { data: sizes, total } = await selectSizes(manager, select);
  return { data: streamByIds(manager, select, sizes), total };
}
