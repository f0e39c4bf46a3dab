import { align, gapsBetween, keyOf } from './alignment';

export type Choice = 'mine' | 'theirs' | 'both';

/** What two people made of the one value that both started from. */
export interface Versions<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

/** A stretch of a merge, as each choice would leave it. Only where the edits overlap do these differ. */
export type Stretch<Item> = Record<Choice, Item[]>;

export interface MergeRules<Item> {
  textOf: (item: Item) => string;
  /** For an item with parts that both have edited. Nothing if it cannot be merged part by part. */
  mergeInside?: (versions: Versions<Item>) => Record<Choice, Item> | undefined;
}

export const forEachChoice = <Value>(make: (choice: Choice) => Value): Record<Choice, Value> => ({
  mine: make('mine'),
  theirs: make('theirs'),
  both: make('both'),
});

export const mapVersions = <Value, Part>(
  { base, mine, theirs }: Versions<Value>,
  partOf: (value: Value) => Part,
): Versions<Part> => ({ base: partOf(base), mine: partOf(mine), theirs: partOf(theirs) });

export const isOverlap = <Item>({ mine, theirs }: Stretch<Item>): boolean =>
  keyOf(mine) !== keyOf(theirs);

/** The edited one, or undefined if both were edited and differ. */
export function soleEditOf<Value>({ base, mine, theirs }: Versions<Value>): Value | undefined {
  if (keyOf(mine) === keyOf(base)) return theirs;
  return [keyOf(base), keyOf(mine)].includes(keyOf(theirs)) ? mine : undefined;
}

/** Theirs come first, as they were saved first. What both wrote stands once. */
const together = <Item>(theirs: Item[], mine: Item[]): Item[] =>
  gapsBetween(theirs, mine, keyOf).flatMap(({ removed, added, pair }) => [
    ...removed,
    ...added,
    ...(pair ? [pair[0]] : []),
  ]);

function mergeItem<Item>(versions: Versions<Item[]>, rules: MergeRules<Item>): Stretch<Item> {
  const edited = soleEditOf(versions);
  if (edited) return forEachChoice(() => edited);

  const { mine, theirs } = versions;
  const isOneItem = mine.length === 1 && theirs.length === 1;
  const inside = isOneItem && rules.mergeInside?.(mapVersions(versions, ([item]) => item as Item));
  if (inside) return forEachChoice((choice) => [inside[choice]]);
  return { mine, theirs, both: together(theirs, mine) };
}

/** Unlike a merge of lines in git, edits of neighbours do not overlap, and nor do two insertions. */
export function mergeItems<Item>(
  { base, mine, theirs }: Versions<Item[]>,
  rules: MergeRules<Item>,
): Stretch<Item>[] {
  const [myEdit, theirEdit] = [align(base, mine, rules.textOf), align(base, theirs, rules.textOf)];
  const insertedAt = (index: number): Stretch<Item> => {
    const items = together(theirEdit.inserted[index] ?? [], myEdit.inserted[index] ?? []);
    return forEachChoice(() => items);
  };
  const stretches = base.flatMap((item, index) => [
    insertedAt(index),
    mergeItem(
      { base: [item], mine: myEdit.became[index] ?? [], theirs: theirEdit.became[index] ?? [] },
      rules,
    ),
  ]);
  return [...stretches, insertedAt(base.length)];
}

/** For the parts of one item, whose overlaps all follow one choice. */
export function mergeParts<Part, Item>(
  versions: Versions<Part[]>,
  rules: MergeRules<Part>,
  itemOf: (parts: Part[]) => Item,
): Record<Choice, Item> {
  const stretches = mergeItems(versions, rules);
  return forEachChoice((choice) => itemOf(stretches.flatMap((stretch) => stretch[choice])));
}
