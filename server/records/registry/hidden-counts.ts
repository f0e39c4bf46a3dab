import { isClient, type Viewer } from '../../contract/people';

/** A record that counts others, of which Clients may not see all. */
export interface Counting {
  /** By field, how many of those counted Clients do not see. */
  hidden_counts?: Record<string, number> | null;
}

export function countsSeenBy<Item extends Counting>(viewer: Viewer, record: Item): Item {
  if (!isClient(viewer) || !record.hidden_counts) return record;
  const counts = record as unknown as Record<string, number>;
  const seen = Object.entries(record.hidden_counts).map(([field, hidden]) => [
    field,
    (counts[field] ?? 0) - hidden,
  ]);
  return { ...record, ...Object.fromEntries(seen), hidden_counts: null } as Item;
}
