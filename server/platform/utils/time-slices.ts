import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 20;

/** When long work was first seen in this iteration of the event loop. */
let sliceStart: number | undefined;

function isSliceUsedUp(): boolean {
  if (sliceStart !== undefined) return performance.now() - sliceStart > SLICE_MS;
  sliceStart = performance.now();
  void setImmediate().then(() => (sliceStart = undefined));
  return false;
}

/** Between two long steps that only compute. */
export const letOthersRun = (): Promise<void> => setImmediate();

/** For a long loop that only computes: it lets other requests run between its items. */
export async function* inTimeSlices<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncGenerator<Item> {
  let isFirst = true;
  for await (const item of items) {
    if (isSliceUsedUp() && !isFirst) await letOthersRun();
    isFirst = false;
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
