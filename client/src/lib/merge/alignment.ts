import { diffArrays } from 'diff';

/** Past this many differences, aligning costs more than it tells. */
const MOST_EDITS = 2000;
const MOST_COMPARISONS = 40_000;
/** The share of their words that two items have in common if one is the other reworded. */
const LEAST_LIKENESS = 0.5;

/** What an edit did to each item of a sequence. */
export interface Alignment<Item> {
  /** By the index of the item that they precede. The last entry is what was appended. */
  inserted: Item[][];
  /** By index: nothing if the item was removed, and several if it was split or rewritten. */
  became: Item[][];
}

/** A run of differing items, and the matching pair that follows it. */
interface Gap<Item> {
  removed: Item[];
  added: Item[];
  pair?: [before: Item, after: Item];
}

export const keyOf = (value: unknown): string => JSON.stringify(value);

/** Pairs equal items. */
export function gapsBetween<Item>(before: Item[], after: Item[]): Gap<Item>[] {
  const changes = diffArrays(before.map(keyOf), after.map(keyOf), { maxEditLength: MOST_EDITS });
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

const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** From 0.5 to 1 for a rewording, and otherwise 0. */
function likenessOf(a: Set<string>, b: Set<string>): number {
  const share = (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size);
  return share >= LEAST_LIKENESS ? share : 0;
}

export const areAlike = (a: string, b: string): boolean =>
  a === b || likenessOf(wordsIn(a), wordsIn(b)) > 0;

/** Pairs reworded items, keeping their order, so that the pairs are as alike as they can be. */
function gapsBetweenRewordings<Item>(gap: Gap<Item>, textOf: (item: Item) => string): Gap<Item>[] {
  const { removed, added } = gap;
  const size = removed.length * added.length;
  if (size === 0 || size > MOST_COMPARISONS) return [gap];
  const newer = added.map(textOf).map(wordsIn);
  const likeness = removed
    .map(textOf)
    .map(wordsIn)
    .map((words) => newer.map((other) => likenessOf(words, other)));

  // The best sum of likeness for what is left from each place on.
  const best = removed.map((): number[] => []);
  const bestFrom = (row: number, column: number): number => best[row]?.[column] ?? 0;
  const ifPaired = (row: number, column: number): number => {
    const alike = likeness[row]?.[column];
    return alike ? alike + bestFrom(row + 1, column + 1) : -1;
  };
  for (const [row, sums] of [...best.entries()].reverse())
    for (let column = added.length - 1; column >= 0; column -= 1)
      sums[column] = Math.max(
        ifPaired(row, column),
        bestFrom(row + 1, column),
        bestFrom(row, column + 1),
      );

  const gaps: Gap<Item>[] = [];
  let [row, column, firstRow, firstColumn] = [0, 0, 0, 0];
  while (bestFrom(row, column) > 0) {
    if (bestFrom(row, column) === ifPaired(row, column)) {
      const pair: Gap<Item>['pair'] = [removed[row] as Item, added[column] as Item];
      gaps.push({
        removed: removed.slice(firstRow, row),
        added: added.slice(firstColumn, column),
        pair,
      });
      [firstRow, firstColumn] = [++row, ++column];
    } else if (bestFrom(row, column) === bestFrom(row + 1, column)) row += 1;
    else column += 1;
  }
  return [...gaps, { ...gap, removed: removed.slice(firstRow), added: added.slice(firstColumn) }];
}

/** Equal items are paired first, then those with like words, and then the rest in their order. */
export function align<Item>(
  before: Item[],
  after: Item[],
  textOf: (item: Item) => string,
): Alignment<Item> {
  const inserted: Item[][] = [];
  const became: Item[][] = [];
  const gaps = gapsBetween(before, after).flatMap((gap) => gapsBetweenRewordings(gap, textOf));
  for (const { removed, added, pair } of gaps) {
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
