import * as Popover from '@radix-ui/react-popover';
import { Bell } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { lazyAndPreloaded } from '@/lib/lazy';
import { usePaged } from '@/lib/live/hooks';
import { Button } from '@/ui/Button';
import { Skeleton } from '@/ui/States';
import { countText, inboxQuery } from './queries';
import '@/ui/Floating.css';
import './Notifications.css';

const InboxPanel = lazyAndPreloaded(() => import('./InboxPanel'));

export function NotificationBell(): ReactNode {
  const inbox = usePaged(inboxQuery);
  const [isOpen, setIsOpen] = useState(false);
  const unread = inbox.data?.unread ?? 0;

  return (
    <Popover.Root open={isOpen} onOpenChange={setIsOpen}>
      <Popover.Trigger asChild>
        <Button
          variant="ghost"
          icon={Bell}
          className="button-icon bell"
          aria-label={
            unread > 0
              ? t('Notifications: {unread} unread', { unread: countText(unread) })
              : t('Notifications')
          }
        >
          {unread > 0 && <span className="bell-count">{countText(unread)}</span>}
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="floating inbox"
          aria-label={t('Notifications')}
          align="end"
          sideOffset={6}
          collisionPadding={8}
        >
          <InboxPanel fallback={<Skeleton />} inbox={inbox} onLeave={() => setIsOpen(false)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
