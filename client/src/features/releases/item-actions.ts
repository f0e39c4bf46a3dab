import type { ReleaseItem } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { writeTogether } from '@/lib/live/optimistic';
import { seenIn, useWrites } from '@/lib/live/writes';
import { toast, toastError } from '@/lib/toasts';
import { RELEASE_TOASTS } from './release-labels';

export type ItemValues = Pick<
  ReleaseItem,
  'content' | 'description' | 'is_completed' | 'release_id' | 'member_ids'
>;
export type ItemChanges = Partial<ItemValues>;

export interface ItemActions {
  add: (releaseId: string, contents: string[], idempotencyKey: string) => Promise<void>;
  /** `expected` defaults to the item's current values of the changed fields. */
  update: (item: ReleaseItem, changes: ItemChanges, expected?: ItemChanges) => Promise<ReleaseItem>;
  updateMany: (
    items: ReleaseItem[],
    changesFor: (item: ReleaseItem) => ItemChanges,
  ) => Promise<unknown>;
  toggleCompleted: (item: ReleaseItem) => void;
  remove: (item: ReleaseItem) => Promise<unknown>;
}

export function useItemActions(): ItemActions {
  const cache = useLiveCache();
  const { api, ...writes } = useWrites('release-item', '/v1/release-items');

  const update: ItemActions['update'] = (item, changes, expected = seenIn(item, changes)) =>
    writes.update(item, { ...changes, expected }, changes);

  return {
    update,
    // Creates them in sequence, to keep their order. A retry reuses the keys, so it adds no duplicates.
    add: async (release_id, contents, idempotencyKey) => {
      for (const [index, content] of contents.entries()) {
        const key = `${idempotencyKey}-${index}`;
        await writes.create(key, { release_id, content });
      }
    },
    updateMany: (records, changesFor) => {
      const edits = records.map((record) => ({ record, patch: changesFor(record) }));
      const items = edits.map(({ record, patch }) => ({
        ...patch,
        id: record.id,
        expected: seenIn(record, patch),
      }));
      return writeTogether(cache, { kind: 'release-item', op: 'update' }, edits, () =>
        api.put('/v1/release-items/bulk-update', { body: { items } }),
      );
    },
    toggleCompleted: (item) =>
      void update(item, { is_completed: !item.is_completed }).then(
        () => toast(RELEASE_TOASTS.changedAtOnce),
        toastError,
      ),
    remove: (item) => writes.remove(item),
  };
}
