import { diffArrays } from 'diff';

/** Past this many differences, aligning costs more than it tells. */
const MOST_EDITS = 2000;
const MOST_REWORDINGS = 200;
/** The share of their words that two items have in common if one is the other reworded. */
const LEAST_LIKENESS = 0.5;

/** What an edit did to each item of a sequence. */
export interface Alignment<Item> {
  /** By the index of the item that they precede. The last entry is what was appended. */
  inserted: Item[][];
  /** By index: nothing if the item was removed, and several if it was split or rewritten. */
  became: Item[][];
}

/** Items that differ, and then the two that stand for each other. */
interface Gap<Item> {
  removed: Item[];
  added: Item[];
  pair?: [before: Item, after: Item];
}

export const keyOf = (value: unknown): string => JSON.stringify(value);

export function gapsBetween<Item, Key>(
  before: Item[],
  after: Item[],
  toKey: (item: Item) => Key,
  options: { maxEditLength: number; comparator?: (a: Key, b: Key) => boolean } = {
    maxEditLength: MOST_EDITS,
  },
): Gap<Item>[] {
  const changes = diffArrays(before.map(toKey), after.map(toKey), options);
  if (!changes) return [{ removed: before, added: after }];

  const [older, newer] = [[...before], [...after]];
  const gaps: Gap<Item>[] = [];
  let gap: Gap<Item> = { removed: [], added: [] };
  for (const { removed, added, count } of changes) {
    if (removed) gap.removed = gap.removed.concat(older.splice(0, count));
    else if (added) gap.added = gap.added.concat(newer.splice(0, count));
    else {
      const kept = newer.splice(0, count);
      for (const [index, item] of older.splice(0, count).entries()) {
        gaps.push({ ...gap, pair: [item, kept[index] ?? item] });
        gap = { removed: [], added: [] };
      }
    }
  }
  return [...gaps, gap];
}

function areAlike(a: Set<string>, b: Set<string>): boolean {
  const shared = [...a].filter((word) => b.has(word)).length;
  return 2 * shared >= LEAST_LIKENESS * (a.size + b.size);
}

/** Equal items are paired first, then those with like words, and then the rest in their order. */
function gapsWithRewordings<Item>(
  before: Item[],
  after: Item[],
  textOf: (item: Item) => string,
): Gap<Item>[] {
  const wordsIn = (item: Item): Set<string> =>
    new Set(
      textOf(item)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu),
    );
  return gapsBetween(before, after, keyOf).flatMap(({ removed, added, pair }) => {
    const options = { maxEditLength: MOST_REWORDINGS, comparator: areAlike };
    const inner = gapsBetween(removed, added, wordsIn, options);
    return inner.map((gap) => ({ ...gap, pair: gap.pair ?? pair }));
  });
}

export function align<Item>(
  before: Item[],
  after: Item[],
  textOf: (item: Item) => string,
): Alignment<Item> {
  const inserted: Item[][] = [];
  const became: Item[][] = [];
  for (const { removed, added, pair } of gapsWithRewordings(before, after, textOf)) {
    for (const index of removed.keys()) {
      inserted.push([]);
      became.push(added.slice(index, index === removed.length - 1 ? undefined : index + 1));
    }
    inserted.push(removed.length > 0 ? [] : added);
    if (pair) became.push([pair[1]]);
  }

  // The pieces of an item that was split belong with it.
  for (const [index, item] of before.entries()) {
    const [above = [], pieces = [], below = []] = [
      inserted[index],
      became[index],
      inserted[index + 1],
    ];
    if (keyOf(pieces) === keyOf([item])) continue;
    const isPiece = (other?: Item): boolean =>
      other !== undefined && !!textOf(other) && textOf(item).includes(textOf(other));
    while (isPiece(above.at(-1))) pieces.unshift(...above.splice(-1));
    while (isPiece(below[0])) pieces.push(...below.splice(0, 1));
  }
  return { inserted, became };
}
