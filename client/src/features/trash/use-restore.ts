import { t } from '@contract/message-text';
import { msg, type Phrase } from '@contract/messages';
import { refreshOf } from '@contract/realtime';
import { nounOf, type TrashKind } from '@contract/record-kinds';
import { TRASH_DAYS } from '@contract/trash';
import { ApiFailure } from '@/lib/api/client';
import { useLiveCache } from '@/lib/live/hooks';
import { nullIfAbsent } from '@/lib/live/live-query';
import { toast, toastWithUndo } from '@/lib/toasts';
import { confirm, confirmDeletion } from '@/ui/Confirmation';

export const TRASH_NOTE = t('For {days} days it can be restored from the trash.', {
  days: TRASH_DAYS,
});

export function useRestore(): (ids: string[]) => Promise<void> {
  const cache = useLiveCache();
  return async (ids) => {
    const body = { items: ids.map((id) => ({ id })) };
    const restoring = cache.api.post('/v1/trash/restore-many', { body });
    const [first, ...others] = (await nullIfAbsent(restoring)) ?? [];
    if (!first) throw new Error(t('It is no longer in the trash. Someone may have restored it.'));
    // The response has no records, and with the socket down no push will bring them.
    if (!cache.connection.isConnected) cache.apply(refreshOf('all'));
    const noun = others.every(({ kind }) => kind === first.kind)
      ? nounOf(first.kind)
      : msg('record');
    if (others.length > 0)
      return toast(t('{count, number} {noun}s have been restored.', { count: ids.length, noun }));
    toast(t('{name} has been restored.', { name: first.name }), 'success', {
      label: t({ context: 'verb', template: 'Open' }),
      href: first.url,
    });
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
        title: t('Restore the {noun} too?', { noun: nounOf(kind) }),
        message: t(
          'It belongs to {name}, which is in the trash. All that was deleted with that comes back.',
          { name },
        ),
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
export const warningOfDeletion = (noun: Phrase, along?: string | false): string =>
  along
    ? t("The system will no longer contain this {noun}'s data, or its {along}.", { noun, along })
    : t("The system will no longer contain this {noun}'s data.", { noun });

export const confirmMoveToTrash = (
  noun: Phrase,
  along?: string | false,
  spared?: string | false,
): Promise<boolean> =>
  confirmDeletion(
    noun,
    [warningOfDeletion(noun, along), TRASH_NOTE, spared].filter(Boolean).join(' '),
  );

/** Names the cards, since no drawer shows which are meant. */
export function confirmMoveCardsToTrash(
  kind: 'task' | 'bug',
  cards: { prefix_code: string }[],
  along?: string | false,
): Promise<boolean> {
  const [first, ...others] = cards;
  if (first && others.length === 0)
    return confirmMoveToTrash(
      msg('{noun} {code}', { noun: nounOf(kind), code: first.prefix_code }),
      along,
    );
  const note = t('For {days} days they can be restored from the trash.', { days: TRASH_DAYS });
  return confirm({
    title: t(
      'Are you sure you want to delete these {count, number} {kind, select, bug {bugs} other {tasks}} from the system?',
      { count: cards.length, kind },
    ),
    message: along ? `${t('Their {along} will go too.', { along })} ${note}` : note,
    yes: t('Delete'),
    no: t('No, keep them'),
    isDanger: true,
  });
}
