import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 20;

/** For a long loop that only computes: it lets other requests run between its items. */
export async function* inTimeSlices<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncGenerator<Item> {
  let start = performance.now();
  for await (const item of items) {
    if (performance.now() - start > SLICE_MS) {
      await setImmediate();
      start = performance.now();
    }
    yield item;
  }
}

export async function mapInTimeSlices<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const item of inTimeSlices(items)) results.push(map(item));
  return results;
}
