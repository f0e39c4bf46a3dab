import type { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { ApiError, tooLarge } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { byId, groupBy, idsOf, inOrderOf } from '../utils/collections';
import type { LongList, StreamedList } from '../utils/streamed-list';
import { mapInTimeSlices } from '../utils/time-slices';
import {
  bytesOf,
  type LongPage,
  type LongSelect,
  MOST_BYTES_AT_ONCE,
  selectByIds,
  selectLongPage,
  selectSizes,
  sizeColumnsOf,
  type Sized,
  streamByIds,
  totalBytesOf,
} from './long-page';
import { type Paging, presenterOf, type RecordShape, RecordSource } from './record-source';
import type { Page } from './select-page';
import { allOf, isAmongIds, query, type Sql, sql } from './sql';

/** A record whose rich text is undefined where it was left out. */
export type Abridged<Item, Text extends PropertyKey = 'description'> = Omit<Item, Text> &
  Partial<Pick<Item, Text & keyof Item>>;

/** For the result of a bulk write that was given one record, which is never abridged. */
export function onlyRecord<Item extends { description: unknown }>([item]: Abridged<Item>[]): Item {
  if (item?.description === undefined) throw new Error('The record is missing, or abridged');
  return item as Item;
}

interface RichShape<Row, Item, Text> extends RecordShape<Row, Item> {
  /** Not among `columns`. */
  text: { field: Text; column: Sql };
  /** Of other long values that a row embeds. */
  otherBytes?: Sql;
}

interface Children extends Omit<Paging, 'window'> {
  parentId: Sql;
}

/**
 * `RecordSource` for a kind with rich text, of which many records do not fit in memory together.
 * Reads for an answer are streamed. Reads for a write leave the text out when there is too much of it.
 */
export class RichRecordSource<
  Item extends { id: string },
  Text extends 'description' | 'content' = 'description',
  Row extends { id: string } = { id: string },
> {
  private readonly whole: Omit<LongSelect<Row, Item>, 'where'>;
  private readonly plain: RecordSource<Item, Row>;

  constructor(private readonly shape: RichShape<Row, Item, Text>) {
    const { columns, text, otherBytes = sql`0` } = shape;
    const bytes = sql`${bytesOf(text.column)} + ${otherBytes}`;
    this.whole = {
      ...shape,
      columns: sql`${columns}, ${text.column}`,
      bytes,
      present: presenterOf(shape),
    };
    this.plain = new RecordSource({ ...shape, ...this.whole });
  }

  /** Without `visible`, it is for callers that have authorised already. */
  load(manager: EntityManager, id: string, visible?: Sql): Promise<Item> {
    return this.plain.load(manager, id, visible);
  }

  count(manager: EntityManager, where: Sql): Promise<number> {
    return this.plain.count(manager, where);
  }

  page(manager: EntityManager, { where, ...paging }: Paging): Promise<LongPage<Item>> {
    return selectLongPage(manager, { ...this.matching(where), ...paging });
  }

  sizes(manager: EntityManager, { where, ...paging }: Paging): Promise<Page<Sized>> {
    return selectSizes(manager, { ...this.matching(where), ...paging });
  }

  stream(manager: EntityManager, sizes: Sized[], visible: Sql): StreamedList<Item> {
    return streamByIds(manager, this.matching(visible), sizes);
  }

  async sizesByParent(
    manager: EntityManager,
    { parentId, where, orderBy }: Children,
  ): Promise<Map<string, Sized[]>> {
    const { from, exists } = this.shape;
    const sizes = await query<Sized & { parent: string }>(
      manager,
      sql`SELECT ${sizeColumnsOf(this.whole)}, ${parentId} AS parent FROM ${from}
          WHERE ${allOf(exists, where)} ORDER BY ${orderBy}`,
    );
    return groupBy(sizes, ({ parent }) => parent);
  }

  /** Gives the list that each parent embeds. */
  async listsByParent(
    manager: EntityManager,
    children: Children,
    visible: Sql,
  ): Promise<(parentId: string) => LongList<Item>> {
    const byParent = await this.sizesByParent(manager, children);
    const sizes = [...byParent.values()].flat();
    if (totalBytesOf(sizes) > MOST_BYTES_AT_ONCE)
      return (id) => this.stream(manager, byParent.get(id) ?? [], visible);

    const items = byId(await selectByIds(manager, this.matching(visible), idsOf(sizes)));
    return (id) => (byParent.get(id) ?? []).flatMap((each) => items.get(each.id) ?? []);
  }

  /** For conditions of fixed text. One record alone is always whole. */
  async where(
    manager: EntityManager,
    condition: Sql,
    orderBy = this.shape.id,
  ): Promise<Abridged<Item, Text>[]> {
    const { columns, from, exists, text } = this.shape;
    const fits = sql`sum(${bytesOf(text.column)}) OVER () <= ${MOST_BYTES_AT_ONCE}`;
    const rows = await query<Row & { fits: boolean; rich_text: string | null }>(
      manager,
      sql`SELECT ${columns}, ${fits} AS fits, CASE WHEN ${fits} THEN ${text.column} END AS rich_text
          FROM ${from} WHERE ${allOf(exists, condition)} ORDER BY ${orderBy}`.prepared(),
    );
    return mapInTimeSlices(rows, ({ fits: isWhole, rich_text, ...row }) =>
      this.whole.present({
        ...row,
        [text.field]: isWhole ? rich_text : undefined,
      } as unknown as Row),
    );
  }

  /** In the order of `ids`, without those that are gone. Those of `wholeIds` keep their text. */
  async loadAll(
    manager: EntityManager,
    ids: string[],
    wholeIds: string[] = [],
  ): Promise<Abridged<Item, Text>[]> {
    if (ids.length === 0) return [];
    const items = await this.where(manager, isAmongIds(this.shape.id, ids));
    if (wholeIds.length > 0 && items.some(this.isAbridged))
      await this.addTexts(manager, items, wholeIds);
    return inOrderOf(ids, items as Item[]);
  }

  /** For new records, whose text the caller has just held. A retry and the log need it as it was. */
  loadWhole(manager: EntityManager, ids: string[]): Promise<Item[]> {
    return this.plain.loadAll(manager, ids);
  }

  /** For the answer to a write. If it left text out, its records are read again as they are sent. */
  async unabridged(
    manager: EntityManager,
    saving: Promise<Abridged<Item, Text>[]>,
    visible: Sql,
  ): Promise<LongPage<Item>> {
    const items = await saving.catch((error: unknown) => this.rethrowWhole(manager, error));
    const total = items.length;
    if (!items.some(this.isAbridged)) return { data: items as Item[], total };
    const ids = idsOf(items as Item[]);
    const sizes = await this.sizesOf(manager, ids);
    return { data: this.stream(manager, inOrderOf(ids, sizes), visible), total };
  }

  /** A conflict holds the current record. */
  private async rethrowWhole(manager: EntityManager, error: unknown): Promise<never> {
    const current = error instanceof ApiError && (error.details.data as Item | undefined);
    // Only the text is added: the rest is as its reader may see it.
    if (current && current.id && this.isAbridged(current))
      await this.addTexts(manager, [current], [current.id]);
    throw error;
  }

  private async addTexts(
    manager: EntityManager,
    items: Abridged<Item, Text>[],
    ids: string[],
  ): Promise<void> {
    const { id, from, text } = this.shape;
    if (totalBytesOf(await this.sizesOf(manager, ids)) > LIMITS.comparedTextBytes)
      throw tooLarge(
        REQUEST_MESSAGES.tooMuchText({ megabytes: LIMITS.comparedTextBytes / 1024 / 1024 }),
      );
    const rows = await query<{ id: string }>(
      manager,
      sql`SELECT ${id}, ${text.column} FROM ${from} WHERE ${id} = ANY(${ids})`,
    );
    const texts = byId(rows);
    for (const item of items as Item[]) Object.assign(item, texts.get(item.id));
  }

  private readonly isAbridged = (item: object): boolean =>
    (item as Record<Text, unknown>)[this.shape.text.field] === undefined;

  private matching(where: Sql): LongSelect<Row, Item> {
    return { ...this.whole, where: allOf(this.shape.exists, where) };
  }

  private sizesOf(manager: EntityManager, ids: string[]): Promise<Sized[]> {
    const { id, from } = this.shape;
    return query(
      manager,
      sql`SELECT ${sizeColumnsOf(this.whole)} FROM ${from} WHERE ${id} = ANY(${ids})`,
    );
  }
}
