import { BELL_COUNTS_UP_TO, NOTIFICATIONS_PAGE_SIZE } from '@contract/notifications';
import { bodyOf } from '@/lib/api/client';
import type { Notification, Page } from '@/lib/api/types';
import { type ListRules, oldestFirst, placeInList } from '@/lib/live/list-placement';
import { derivedList, type LiveQuery, readFirst } from '@/lib/live/live-query';

/** Its counts stop a little past what it lists. */
export type Inbox = Page<Notification> & { unread: number };

const NEWEST_FIRST: ListRules<Notification> = {
  matches: () => true,
  compare: (a, b) => oldestFirst(b, a),
};

export const inboxQuery: LiveQuery<Inbox> = {
  key: ['notifications'],
  scope: 'own',
  firstSize: NOTIFICATIONS_PAGE_SIZE,
  read: async (api, context) => {
    let unread = 0;
    const page = await readFirst(
      async (_, window, signal) => {
        const query = { ...window, count_up_to: context.size + BELL_COUNTS_UP_TO };
        const body = await bodyOf(api.raw.GET('/v1/notifications', { params: { query }, signal }));
        unread = body.unread;
        return body;
      },
      api,
      context,
    );
    return { ...page, unread };
  },
  react: (inbox, change) => {
    if (change.kind !== 'notification') return { data: inbox };
    if (change.op !== 'upsert') return { data: inbox, isStale: true };
    const page = placeInList(inbox, change, NEWEST_FIRST).data;
    const added = page.total - inbox.total;
    // One that sorts past the end of the list may have been counted already.
    const isListed = page.data.some(({ id }) => id === change.id);
    return { data: { ...page, unread: inbox.unread + added }, isStale: !isListed || !!change.was };
  },
};

const MOST_COUNTED = 99;

export const countText = (count: number): string =>
  count > MOST_COUNTED ? `${MOST_COUNTED}+` : String(count);

export type InboxTab = 'all' | 'unread' | 'mentions';

export const narrowedInboxQuery = (tab: Exclude<InboxTab, 'all'>): LiveQuery<Page<Notification>> =>
  derivedList({
    key: ['notifications', tab],
    scope: 'own',
    kinds: ['notification'],
    firstSize: NOTIFICATIONS_PAGE_SIZE,
    readPage: (api, window, signal) => {
      const filter = tab === 'unread' ? { is_read: false } : { is_mention: true };
      const query = {
        ...window,
        ...filter,
        count_up_to: window.offset + window.limit + BELL_COUNTS_UP_TO,
      };
      return bodyOf(api.raw.GET('/v1/notifications', { params: { query }, signal }));
    },
  });
