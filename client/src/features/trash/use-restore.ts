import { t, textOf } from '@contract/message-text';
import { quantityOf } from '@contract/numbers';
import { refreshOf } from '@contract/realtime';
import { nounOf, type TrashKind } from '@contract/record-kinds';
import { TRASH_DAYS } from '@contract/trash';
import { ApiFailure } from '@/lib/api/client';
import { useLiveCache } from '@/lib/live/hooks';
import { nullIfAbsent } from '@/lib/live/live-query';
import { toast, toastWithUndo } from '@/lib/toasts';
import { confirm, confirmDeletion } from '@/ui/Confirmation';

export const TRASH_NOTE = `For ${TRASH_DAYS} days it can be restored from the trash.`;

export function useRestore(): (ids: string[]) => Promise<void> {
  const cache = useLiveCache();
  return async (ids) => {
    const body = { items: ids.map((id) => ({ id })) };
    const restoring = cache.api.post('/v1/trash/restore-many', { body });
    const [first, ...others] = (await nullIfAbsent(restoring)) ?? [];
    if (!first) throw new Error('It is no longer in the trash. Someone may have restored it.');
    // The response has no records, and with the socket down no push will bring them.
    if (!cache.connection.socket.connected) cache.apply(refreshOf('all'));
    const noun = others.every(({ kind }) => kind === first.kind)
      ? textOf(nounOf(first.kind))
      : 'record';
    if (others.length > 0) return toast(`${quantityOf(ids.length, noun)} have been restored.`);
    toast(`${first.name} has been restored.`, 'success', { label: t('Open'), href: first.url });
  };
}

/** If the parent is in the trash too, as a task's goal may be, it offers to restore both. */
export function useRestoreWithParent(): (ids: string[]) => Promise<void> {
  const restore = useRestore();
  const restoreAll = (ids: string[]): Promise<void> =>
    restore(ids).catch(async (error: unknown) => {
      if (!(error instanceof ApiFailure) || !error.current) throw error;
      const { id, kind, name } = error.current as { id: string; kind: TrashKind; name: string };
      const isAgreed = await confirm({
        title: `Restore the ${textOf(nounOf(kind))} too?`,
        message: `It belongs to ${name}, which is in the trash. All that was deleted with that comes back.`,
        yes: t('Restore'),
      });
      if (isAgreed) await restoreAll([id, ...ids]);
    });
  return restoreAll;
}

/** The toast after a deletion, whose Undo restores these records. */
export function useDeletedToast(): (message: string, ...ids: string[]) => void {
  const restore = useRestore();
  return (message, ...ids) => toastWithUndo(message, () => restore(ids), ids[0]);
}

/** `along` is what goes too, as in "3 sub-tasks". */
export function warningOfDeletion(what: string, along?: string | false): string {
  return `The system will no longer contain this ${what}'s data${along ? `, or its ${along}` : ''}.`;
}

export const confirmMoveToTrash = (
  what: string,
  along?: string | false,
  spared?: string | false,
): Promise<boolean> =>
  confirmDeletion(
    what,
    [warningOfDeletion(what, along), TRASH_NOTE, spared].filter(Boolean).join(' '),
  );

/** Names the cards, since no drawer shows which are meant. */
export function confirmMoveCardsToTrash(
  what: string,
  cards: { prefix_code: string }[],
  along?: string | false,
): Promise<boolean> {
  const count = cards.length;
  if (count === 1) return confirmMoveToTrash(`${what} ${cards[0]?.prefix_code}`, along);
  return confirm({
    title: `Are you sure you want to delete these ${quantityOf(count, what)} from the system?`,
    message: `${along ? `Their ${along} will go too. ` : ''}For ${TRASH_DAYS} days they can be restored from the trash.`,
    yes: t('Delete'),
    no: t('No, keep them'),
    isDanger: true,
  });
}
