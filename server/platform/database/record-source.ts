import type { EntityManager } from 'typeorm';
import type { Phrase } from '../../contract/messages';
import { notFound } from '../errors/api-error';
import { inOrderOf } from '../utils/collections';
import { withInstants } from './instants';
import { type Page, type PagedSelect, selectPage } from './select-page';
import { allOf, isAmongIds, query, queryValue, type Sql, sql } from './sql';

export type Paging = Pick<
  PagedSelect<unknown, unknown>,
  'where' | 'orderBy' | 'window' | 'countsUpTo' | 'isPrepared'
>;

export interface RecordShape<Row, Item> extends Pick<PagedSelect<Row, Item>, 'columns' | 'from'> {
  /** Names the record in a 404. */
  what: Phrase;
  id: Sql;
  /** Leaves out what is deleted. */
  exists?: Sql;
  /** By default, `withInstants`. */
  present?: (row: Row) => Item;
}

export const presenterOf = <Row extends object, Item>(
  shape: RecordShape<Row, Item>,
): ((row: Row) => Item) => shape.present ?? ((row) => withInstants(row) as Item);

/** The statements that read one kind of record. */
export class RecordSource<Item extends { id: string }, Row extends object = object> {
  constructor(private readonly shape: RecordShape<Row, Item>) {}

  page(manager: EntityManager, { where, ...paging }: Paging): Promise<Page<Item>> {
    return selectPage(manager, {
      ...this.shape,
      ...paging,
      present: presenterOf(this.shape),
      where: allOf(this.shape.exists, where),
    });
  }

  count(manager: EntityManager, where: Sql, upTo?: number): Promise<number> {
    const matches = sql`${this.shape.from} WHERE ${allOf(this.shape.exists, where)}`;
    const counted = upTo ? sql`(SELECT FROM ${matches} LIMIT ${upTo}) AS counted` : matches;
    return queryValue(manager, sql`SELECT count(*) FROM ${counted}`);
  }

  /** For conditions of fixed text. */
  async where(manager: EntityManager, condition: Sql): Promise<Item[]> {
    const { columns, from, exists } = this.shape;
    const rows = await query<Row>(
      manager,
      sql`SELECT ${columns} FROM ${from} WHERE ${allOf(exists, condition)}`.prepared(),
    );
    return rows.map(presenterOf(this.shape));
  }

  /** Without `visible`, it is for callers that have authorised already. */
  async load(manager: EntityManager, id: string, visible?: Sql): Promise<Item> {
    const [item] = await this.where(manager, allOf(sql`${this.shape.id} = ${id}`, visible));
    if (!item) throw notFound(this.shape.what);
    return item;
  }

  /** In the order of `ids`, without those that are gone. */
  async loadAll(manager: EntityManager, ids: string[]): Promise<Item[]> {
    if (ids.length === 0) return [];
    return inOrderOf(ids, await this.where(manager, isAmongIds(this.shape.id, ids)));
  }
}
