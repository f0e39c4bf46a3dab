import type { RecordChange, VersionedRecord } from '@contract/realtime';
import { compareKeys } from '@contract/text';
import type { Page } from '../api/types';

export interface ListRules<Item> {
  matches(item: Item): boolean;
  compare(a: Item, b: Item): number;
  /** For a list that holds less of a record than a push does. */
  abridge?(item: Item): Item;
  /** Set when `matches` only approximates the server, as for a text search. */
  isApproximate?: boolean;
}

export function oldestFirst(a: { id: string; created_at: string }, b: typeof a): number {
  return compareKeys(a.created_at, b.created_at) || compareKeys(a.id, b.id);
}

/**
 * Puts a changed record where it belongs in a list, or takes it out. The page may be only the start
 * of the list: a record that sorts past its end is left for the next read.
 */
export function placeInList<Item extends VersionedRecord>(
  page: Page<Item>,
  change: RecordChange,
  rules: ListRules<Item>,
): { data: Page<Item>; isStale?: boolean } {
  const record = rules.abridge?.(change.data as Item) ?? (change.data as Item);
  const cached = page.data.find(({ id }) => id === record.id);
  if (cached && cached.version >= record.version) return { data: page };

  const isComplete = page.data.length >= page.total;
  const belongs = change.op === 'upsert' && rules.matches(record);
  const belonged = cached !== undefined || (!isComplete && wasInList(change, rules));
  if (!cached && !belongs && !belonged) return { data: page, isStale: rules.isApproximate };

  const last = page.data.at(-1);
  const data = page.data.filter((item) => item !== cached);
  if (belongs && (isComplete || (last && rules.compare(record, last) <= 0))) {
    const next = data.findIndex((item) => rules.compare(record, item) < 0);
    data.splice(next === -1 ? data.length : next, 0, record);
  }
  const total = page.total + Number(belongs) - Number(belonged);

  // The read may or may not have counted a record that it did not return.
  const isTotalUncertain = !isComplete && !cached && belongs !== belonged;
  const isDrained = data.length === 0 && total > 0;
  return { data: { data, total }, isStale: rules.isApproximate || isTotalUncertain || isDrained };
}

function wasInList<Item>({ op, data, was }: RecordChange, rules: ListRules<Item>): boolean {
  const isNew = op === 'upsert' && !was;
  return !isNew && rules.matches({ ...data, ...was } as Item);
}
