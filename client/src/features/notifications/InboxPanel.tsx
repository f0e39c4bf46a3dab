import { Bell, CheckCheck } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import type { Notification } from '@/lib/api/types';
import { useFocusAfter } from '@/lib/dom/focus';
import { invokerOf } from '@/lib/invoker';
import { usePaged, type LiveListResult } from '@/lib/live/hooks';
import { Avatar } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import { LoadedItems } from '@/ui/LoadedList';
import { toggled } from '@/ui/Picker';
import { EmptyState } from '@/ui/States';
import { TimeAgo } from '@/ui/Time';
import { useInboxActions } from './inbox-actions';
import { countText, narrowedInboxQuery, type Inbox, type InboxTab } from './queries';
import { onlyIf } from '@/lib/live/live-query';
import { type Tab, Tabs } from '@/ui/Tabs';

/** Shorter lists need no end-of-list message. */
const END_MESSAGE_ABOVE = 10;
const TABS: Tab<InboxTab>[] = [
  { value: 'all', label: t('All') },
  { value: 'unread', label: t('Unread') },
  { value: 'mentions', label: t('Mentions') },
];

function Words({ notification }: { notification: Notification }): ReactNode {
  const { verb, subject, excerpt, extra_data, entity_type, is_read } = notification;
  const invoker = invokerOf(notification);
  return (
    <>
      <Avatar of={invoker} />
      <span className="notification-words one-column deed">
        <span>
          <b>{invoker.name}</b> {verb} <b>{subject}</b>
        </span>
        {excerpt && <span className="comment-quote truncate">{excerpt}</span>}
        <span className="row small">
          <TimeAgo instant={notification.created_at} />
          {entity_type !== 'project' && extra_data.project && (
            <span className="truncate">· {extra_data.project.name}</span>
          )}
        </span>
      </span>
      {!is_read && <span className="unread-dot" role="img" aria-label={t('Unread')} />}
    </>
  );
}

interface EditBarProps {
  selectedIds: string[];
  onDone: () => void;
}

function EditBar({ selectedIds, onDone }: EditBarProps): ReactNode {
  const { markAsRead, remove } = useInboxActions();
  const finishing = (act: () => void) => () => {
    act();
    onDone();
  };
  const [isAsking, setIsAsking] = useState(false);
  const deleteAll = useFocusAfter(isAsking);

  // Asked in place, since a dialog would close the panel. A double click lands on "No".
  if (isAsking) {
    return (
      <div
        key="question"
        className="inbox-foot row row-wrap"
        role="group"
        aria-label={t('Delete all notifications?')}
      >
        <b>{t('Delete all?')}</b>
        <Button className="push-right" variant="danger" onClick={finishing(() => remove('all'))}>
          {t('Yes, delete')}
        </Button>
        <Button autoFocus onClick={() => setIsAsking(false)}>
          {t('No, keep')}
        </Button>
      </div>
    );
  }

  const isNoneSelected = selectedIds.length === 0;
  return (
    <div className="inbox-foot row">
      <Button disabled={isNoneSelected} onClick={finishing(() => markAsRead(selectedIds))}>
        {t('Mark as read')}
      </Button>
      <Button
        className="push-right"
        disabled={isNoneSelected}
        onClick={finishing(() => remove(selectedIds))}
      >
        {t('Delete selected')}
      </Button>
      <Button ref={deleteAll} variant="danger" onClick={() => setIsAsking(true)}>
        {t('Delete all')}
      </Button>
    </div>
  );
}

export default function InboxPanel({
  inbox,
  onLeave,
}: {
  inbox: LiveListResult<Notification, Inbox>;
  onLeave: () => void;
}): ReactNode {
  const { markAsRead } = useInboxActions();
  /** Defined in edit mode. */
  const [selectedIds, setSelectedIds] = useState<string[]>();
  const [tab, setTab] = useState<InboxTab>('all');
  const narrowed = usePaged(
    onlyIf(tab !== 'all', narrowedInboxQuery(tab === 'all' ? 'unread' : tab)),
  );
  const shown = tab === 'all' ? inbox : narrowed;
  const { total = 0, unread = 0 } = inbox.data ?? {};

  const heading = useRef<HTMLHeadingElement>(null);
  // These buttons disappear after use, so the focus is moved first.
  const markAllAsRead = (): void => {
    heading.current?.focus();
    markAsRead('all');
  };
  const stopEditing = (): void => {
    heading.current?.focus();
    setSelectedIds(undefined);
  };

  const itemOf = (notification: Notification): ReactNode => {
    const { id, url, is_read } = notification;
    if (selectedIds) {
      return (
        <label className="notification">
          <input
            type="checkbox"
            checked={selectedIds.includes(id)}
            onChange={() => setSelectedIds(toggled(selectedIds, id))}
          />
          <Words notification={notification} />
        </label>
      );
    }
    const open = (): void => {
      if (!is_read) markAsRead([id]);
      onLeave();
    };
    return (
      <Link href={url} className="notification" onClick={open}>
        <Words notification={notification} />
      </Link>
    );
  };

  return (
    <>
      <div className="inbox-head row">
        <h2 ref={heading} tabIndex={-1}>
          {selectedIds
            ? t('Delete notification')
            : t('Notification ({total})', { total: countText(total) })}
        </h2>
        <span className="push-right" />
        {!selectedIds && unread > 0 && (
          <IconButton icon={CheckCheck} label={t('Mark all as read')} onClick={markAllAsRead} />
        )}
        {total > 0 && (
          <Button variant="ghost" onClick={() => setSelectedIds(selectedIds ? undefined : [])}>
            {selectedIds ? t('Done') : t('Edit')}
          </Button>
        )}
      </div>
      <div className="inbox-tabs row">
        <Tabs
          label={t('Notifications')}
          variant="segments"
          tabs={TABS}
          value={tab}
          onChange={setTab}
        />
      </div>
      <div className="inbox-list one-column">
        <LoadedItems
          as="ul"
          from={shown}
          empty={<EmptyState icon={Bell} title={t('Nothing here')} />}
        >
          {(each) => <li key={each.id}>{itemOf(each)}</li>}
        </LoadedItems>
        {!shown.hasMore && (shown.data?.total ?? 0) > END_MESSAGE_ABOVE && (
          <p className="inbox-end muted small">{t('It is all, nothing more')}</p>
        )}
      </div>
      {selectedIds && <EditBar selectedIds={selectedIds} onDone={stopEditing} />}
    </>
  );
}
