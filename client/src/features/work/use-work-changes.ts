import { useRef, useState } from 'react';
import { useLiveCache } from '@/lib/live/hooks';
import { seenIn } from '@/lib/live/writes';
import { toast, toastWithUndo, toastError } from '@/lib/toasts';
import { undoneText, updatedText } from '../records/updated-text';
import type { WorkItem } from './queries';

export type WorkChanges = Partial<
  Pick<
    WorkItem,
    | 'status'
    | 'priority'
    | 'deadline'
    | 'member_ids'
    | 'tag_ids'
    | 'estimate_hour'
    | 'week_time_id'
    | 'week_goal_id'
  >
>;

interface Edit {
  item: WorkItem;
  changes: WorkChanges;
}

export interface WorkChanging {
  change: (items: WorkItem[], changes: WorkChanges | ((item: WorkItem) => WorkChanges)) => void;
  /** The item with the changes that are on their way. */
  shown: (item: WorkItem) => WorkItem;
}

/** Changes tasks and bugs of any projects together, and offers to undo it. */
export function useWorkChanges(): WorkChanging {
  const cache = useLiveCache();
  const [pending, setPending] = useState<Edit[]>([]);
  // In the order in which they were made.
  const last = useRef<Promise<unknown>>(Promise.resolve());

  const send = async (edits: Edit[], is_undo: boolean): Promise<WorkItem[]> => {
    const items = edits.map(({ item, changes }) => ({
      ...changes,
      id: item.id,
      expected: seenIn(item, changes),
    }));
    setPending((all) => [...all, ...edits]);
    try {
      const saving = last.current.then(() =>
        cache.api.put('/v1/work-items/update-many', { body: { items, is_undo } }),
      );
      last.current = saving.catch(() => undefined);
      const saved = await saving;
      await cache.readAgain('task');
      return saved;
    } finally {
      setPending((all) => all.filter((edit) => !edits.includes(edit)));
    }
  };

  return {
    change: (items, changes) => {
      const edits = items.map((item) => ({
        item,
        changes: typeof changes === 'function' ? changes(item) : changes,
      }));
      const undo = async (saved: WorkItem[]): Promise<void> => {
        await send(
          edits.map((edit, index) => ({
            item: saved[index] ?? edit.item,
            changes: seenIn(edit.item, edit.changes),
          })),
          true,
        );
        toast(undoneText(items, 'item'));
      };
      send(edits, false).then(
        (saved) => toastWithUndo(updatedText(items, 'item'), () => undo(saved)),
        toastError,
      );
    },
    shown: (item) =>
      pending.reduce(
        (shown, edit) => (edit.item.id === item.id ? { ...shown, ...edit.changes } : shown),
        item,
      ),
  };
}
