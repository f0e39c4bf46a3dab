import { Bell, BellOff, BellRing, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { type FollowChoice, FOLLOW_CHOICES } from '@contract/notifications';
import { useCommands } from '@/lib/commands';
import { useLiveCache, useLive } from '@/lib/live/hooks';
import { toast, toastError } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import { Menu, MenuChoices } from '@/ui/Menu';
import { followQuery } from './queries';

const CHOICES: Record<FollowChoice, { label: string; icon: LucideIcon; result: string }> = {
  FOLLOW: {
    label: t('Follow'),
    icon: BellRing,
    result: t('You will hear of every change to this.'),
  },
  DEFAULT: {
    label: t('Only if I am involved'),
    icon: Bell,
    result: t('You will hear of this only if you are involved.'),
  },
  MUTE: {
    label: t('Mute'),
    icon: BellOff,
    result: t('You will hear of this only if you are mentioned or assigned.'),
  },
};

/** Chooses what the member hears of one record. */
export function FollowMenu({
  id,
  isInDrawer = true,
}: {
  id: string;
  isInDrawer?: boolean;
}): ReactNode {
  const cache = useLiveCache();
  const current = useLive(followQuery(id)).data?.choice ?? 'DEFAULT';
  const choose = (choice: FollowChoice): void =>
    void cache.api.put('/v1/follows/{id}', { id, body: { choice } }).then(() => {
      toast(CHOICES[choice].result);
      return cache.readAgain('follow');
    }, toastError);

  useCommands(() =>
    FOLLOW_CHOICES.filter((choice) => choice !== current).map((choice) => ({
      entry: { ...CHOICES[choice], group: t('Notifications') },
      shortcut: choice === (current === 'FOLLOW' ? 'DEFAULT' : 'FOLLOW') ? 'follow' : undefined,
      worksOverDrawers: isInDrawer,
      run: () => choose(choice),
    })),
  );
  const { label, icon } = CHOICES[current];
  return (
    <Menu
      trigger={
        <IconButton icon={icon} label={t('What I hear of this: {choice}', { choice: label })} />
      }
    >
      <MenuChoices
        label={t('Notifications')}
        choices={FOLLOW_CHOICES.map((value) => ({ value, ...CHOICES[value] }))}
        value={current}
        onChange={choose}
      />
    </Menu>
  );
}
