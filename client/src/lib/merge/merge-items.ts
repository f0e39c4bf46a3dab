import { align, type Alignment, keyOf } from './alignment';

export type Choice = 'mine' | 'theirs' | 'both';

/** The base value, and two people's edits of it. */
export interface Versions<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

/** Two edits of one value, merged wherever they do not overlap. */
export interface Merge<Value> {
  /** Each holds only the parts that both have changed. */
  overlaps: { mine: Value; theirs: Value }[];
  /** Takes a choice for each overlap. Where there is none, it keeps both. */
  resultOf: (choices: Choice[]) => Value;
}

export interface MergeRules<Item> {
  textOf: (item: Item) => string;
  /** For an item with parts that both have edited. Nothing if it cannot be merged part by part. */
  mergeInside?: (versions: Versions<Item>) => Merge<Item[]> | undefined;
}

export const agreed = <Value>(value: Value): Merge<Value> => ({
  overlaps: [],
  resultOf: () => value,
});

export const mapMerge = <Part, Value>(
  merge: Merge<Part>,
  valueOf: (part: Part) => Value,
): Merge<Value> => ({
  overlaps: merge.overlaps.map(({ mine, theirs }) => ({
    mine: valueOf(mine),
    theirs: valueOf(theirs),
  })),
  resultOf: (choices) => valueOf(merge.resultOf(choices)),
});

export const mapVersions = <Value, Part>(
  { base, mine, theirs }: Versions<Value>,
  partOf: (value: Value) => Part,
): Versions<Part> => ({ base: partOf(base), mine: partOf(mine), theirs: partOf(theirs) });

/** The edited one, or undefined if both were edited and differ. */
export function soleEditOf<Value>({ base, mine, theirs }: Versions<Value>): Value | undefined {
  if (keyOf(mine) === keyOf(base)) return theirs;
  return [keyOf(base), keyOf(mine)].includes(keyOf(theirs)) ? mine : undefined;
}

/** Theirs come first, as they were saved first. Neither run is split, unless it starts with all of the other. */
function together<Item>(theirs: Item[], mine: Item[]): Item[] {
  const [shorter, longer] = mine.length < theirs.length ? [mine, theirs] : [theirs, mine];
  return keyOf(longer.slice(0, shorter.length)) === keyOf(shorter) ? longer : [...theirs, ...mine];
}

function mergeItem<Item>(versions: Versions<Item[]>, rules: MergeRules<Item>): Merge<Item[]> {
  const edited = soleEditOf(versions);
  if (edited) return agreed(edited);

  const { mine, theirs } = versions;
  const isOneItem = mine.length === 1 && theirs.length === 1;
  const inside = isOneItem && rules.mergeInside?.(mapVersions(versions, ([item]) => item as Item));
  if (inside) return inside;
  const outcomes = { mine, theirs, both: together(theirs, mine) };
  return { overlaps: [{ mine, theirs }], resultOf: ([choice = 'both']) => outcomes[choice] };
}

interface Move<Item> {
  /** The insertion that holds the moved item, and the index of that. */
  items: Item[];
  slot: number;
  place: number;
}

function moveOf<Item>(
  { inserted, became }: Alignment<Item>,
  index: number,
  key: string,
): Move<Item> | undefined {
  if (became[index]?.length !== 0) return undefined;
  for (const [slot, items] of inserted.entries()) {
    const place = items.findIndex((item) => keyOf(item) === key);
    if (place >= 0) return { items, slot, place };
  }
  return undefined;
}

/** What the other side did to a moved item goes with it. If both have moved it, theirs holds. */
function followMoves<Item>(base: Item[], mine: Alignment<Item>, theirs: Alignment<Item>): void {
  const keys = base.map(keyOf);
  for (const [index, key] of keys.entries()) {
    const isKept = [mine, theirs].some(({ became }) => keyOf(became[index]) === `[${key}]`);
    if (isKept || keys.indexOf(key) !== keys.lastIndexOf(key)) continue;
    const [myMove, theirMove] = [moveOf(mine, index, key), moveOf(theirs, index, key)];
    const move = myMove ?? theirMove;
    if (!move || myMove?.slot === theirMove?.slot) continue;
    const other = myMove ? theirs : mine;
    move.items.splice(move.place, 1, ...(other.became[index] ?? []));
    other.became[index] = [];
  }
}

/** Unlike a merge of lines in git, edits of neighbours do not overlap, and nor do two insertions. */
export function mergeItems<Item>(
  { base, mine, theirs }: Versions<Item[]>,
  rules: MergeRules<Item>,
): Merge<Item[]> {
  const [myEdit, theirEdit] = [align(base, mine, rules.textOf), align(base, theirs, rules.textOf)];
  followMoves(base, myEdit, theirEdit);
  const insertedAt = (index: number): Merge<Item[]> =>
    agreed(together(theirEdit.inserted[index] ?? [], myEdit.inserted[index] ?? []));
  const parts = base.flatMap((item, index) => [
    insertedAt(index),
    mergeItem(
      { base: [item], mine: myEdit.became[index] ?? [], theirs: theirEdit.became[index] ?? [] },
      rules,
    ),
  ]);
  parts.push(insertedAt(base.length));

  return {
    overlaps: parts.flatMap(({ overlaps }) => overlaps),
    resultOf: (choices) => {
      const left = [...choices];
      return parts.flatMap(({ overlaps, resultOf }) => resultOf(left.splice(0, overlaps.length)));
    },
  };
}
