import { t } from '@contract/message-text';
import { refreshOf } from '@contract/realtime';
import type { Notification } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { toast, toastError } from '@/lib/toasts';
import { type Inbox, inboxQuery } from './queries';

/** Some notifications, or all. */
export type Chosen = string[] | 'all';

export interface InboxActions {
  markAsRead: (chosen: Chosen) => void;
  remove: (chosen: Chosen) => void;
}

function withRead(inbox: Inbox, chosen: Chosen): Inbox {
  const becomesRead = ({ id, is_read }: Notification): boolean =>
    !is_read && (chosen === 'all' || chosen.includes(id));
  return {
    ...inbox,
    data: inbox.data.map((each) => (becomesRead(each) ? { ...each, is_read: true } : each)),
    unread: chosen === 'all' ? 0 : inbox.unread - inbox.data.filter(becomesRead).length,
  };
}

function without(inbox: Inbox, chosen: Chosen): Inbox {
  if (chosen === 'all') return { data: [], total: 0, unread: 0 };
  const data = inbox.data.filter(({ id }) => !chosen.includes(id));
  return {
    data,
    total: inbox.total - (inbox.data.length - data.length),
    unread: withRead(inbox, chosen).unread,
  };
}

/** Updates optimistically, then refetches the inbox whether or not the request succeeded. */
export function useInboxActions(): InboxActions {
  const cache = useLiveCache();

  const act = async (
    path: '/v1/notifications/mark-as-read' | '/v1/notifications/delete',
    chosen: Chosen,
    patch: typeof withRead,
  ): Promise<void> => {
    cache.client.setQueryData<Inbox>(inboxQuery.key, (inbox) => inbox && patch(inbox, chosen));
    try {
      await cache.api.put(path, { body: chosen === 'all' ? { is_all: true } : { ids: chosen } });
    } finally {
      cache.apply(refreshOf('notification'));
    }
  };

  return {
    markAsRead: (chosen) =>
      void act('/v1/notifications/mark-as-read', chosen, withRead).catch(toastError),
    remove: (chosen) =>
      void act('/v1/notifications/delete', chosen, without).then(
        () =>
          toast(
            chosen === 'all'
              ? t('All notifications have been deleted.')
              : t('Selected notifications have been deleted.'),
          ),
        toastError,
      ),
  };
}
