import { mapInTimeSlices } from './time-slices';

/** A list too large to hold. It is read a batch at a time, once, while its answer is being sent. */
export class StreamedList<Item> {
  constructor(readonly batches: AsyncIterable<Item[]>) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
    for await (const batch of this.batches) yield* batch;
  }
}

/** Streamed only if it is large. `for await` reads either kind. */
export type LongList<Item> = Item[] | StreamedList<Item>;

async function* mapped<Item, Result>(
  batches: AsyncIterable<Item[]>,
  map: (batch: Item[]) => Result[] | Promise<Result[]>,
): AsyncGenerator<Result[]> {
  for await (const batch of batches) yield await map(batch);
}

export function mapList<Item, Result>(
  list: LongList<Item>,
  map: (item: Item) => Result,
): LongList<Result> {
  if (Array.isArray(list)) return list.map(map);
  return new StreamedList(mapped(list.batches, (batch) => mapInTimeSlices(batch, map)));
}

/** For a mapping that reads more from the database. */
export async function mapBatches<Item, Result>(
  list: LongList<Item>,
  map: (batch: Item[]) => Promise<Result[]>,
): Promise<LongList<Result>> {
  return Array.isArray(list) ? map(list) : new StreamedList(mapped(list.batches, map));
}

/** A view whose list of other records may be streamed. */
export type WithLongList<View, Key extends keyof View> = Omit<View, Key> & {
  [Name in Key]: View[Name] extends (infer Item)[] ? LongList<Item> : never;
};
