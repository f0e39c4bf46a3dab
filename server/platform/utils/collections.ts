import { isDeepStrictEqual } from 'node:util';

export function pick<Value extends object, Key extends keyof Value>(
  value: Value,
  keys: readonly Key[],
): Pick<Value, Key> {
  return Object.fromEntries(keys.map((key) => [key, value[key]])) as Pick<Value, Key>;
}

export function omit<Value extends object, Key extends keyof Value>(
  value: Value,
  keys: readonly Key[],
): Omit<Value, Key> {
  const kept = Object.entries(value).filter(([key]) => !keys.includes(key as Key));
  return Object.fromEntries(kept) as Omit<Value, Key>;
}

/** Without its undefined fields, which would otherwise blank out defaults in a spread. */
export function definedIn<Value extends object>(value: Value): Value {
  return Object.fromEntries(
    Object.entries(value).filter(([, item]) => item !== undefined),
  ) as Value;
}

/** The fields that `next` sets to something other than `current` has. */
export function changedFields<Value extends object>(
  current: Value,
  next: Partial<Value>,
): (keyof Value)[] {
  return (Object.keys(next) as (keyof Value)[]).filter(
    (key) => next[key] !== undefined && !isDeepStrictEqual(current[key], next[key]),
  );
}

/** Drops from a patch whatever would change nothing, so that rules judge only real changes. */
export function changesTo<Value extends object>(
  current: NoInfer<Partial<Value>>,
  patch: Value,
): Partial<Value> {
  return pick(patch, changedFields<Partial<Value>>(current, patch));
}

export const isEmpty = (value: object): boolean => Object.keys(value).length === 0;

export function uniqueIds(ids: readonly (string | null | undefined)[]): string[] {
  return [...new Set(ids.filter((id) => typeof id === 'string'))];
}

/** The `others` that `list` lacks. */
export function missingFrom<Value>(list: readonly Value[], others: readonly Value[]): Value[] {
  const listed = new Set(list);
  return others.filter((other) => !listed.has(other));
}

export const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

export function byId<Item extends { id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/** A DTO's nested objects are class instances, which never equal the plain ones that were stored. */
export const plainOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

export function inOrderOf<Item extends { id: string }>(ids: string[], items: Item[]): Item[] {
  const found = byId(items);
  return ids.flatMap((id) => found.get(id) ?? []);
}

/** For a value that the code has just stored or checked, so that its absence is a bug. */
export function assertDefined<Value>(value: Value | undefined | null): Value {
  if (value === undefined || value === null) throw new Error('An expected value is missing');
  return value;
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
