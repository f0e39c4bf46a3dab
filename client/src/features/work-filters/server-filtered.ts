import type { ChangeKind, VersionedRecord } from '@contract/realtime';
import { SERVER_FILTERS, type ServerFilter } from '@contract/work-items';
import type { LiveList } from '@/lib/live/live-query';

const DECIDING_KINDS: ChangeKind[] = ['task', 'bug', 'relation', 'blocker', 'goal', 'follow'];

/** With a filter that a pushed record does not answer, a list keeps the records that it has until it is read again. */
export function withServerFilter<Item extends VersionedRecord>(
  list: LiveList<Item>,
  filter: ServerFilter,
): LiveList<Item> {
  if (!hasServerFilter(filter)) return list;
  return {
    ...list,
    react: (page, change) => {
      const isHeld = page.data.some(({ id }) => id === change.id);
      const { data, isStale } = list.react(page, change);
      return {
        data: isHeld ? data : page,
        isStale: !!isStale || DECIDING_KINDS.includes(change.kind),
      };
    },
  };
}

export const hasServerFilter = (filter: ServerFilter): boolean =>
  SERVER_FILTERS.some((name) => filter[name] !== undefined);
