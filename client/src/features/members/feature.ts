import { UserRound, UserRoundCog } from 'lucide-react';
import { t } from '@contract/message-text';
import { anyoneSignedIn, isAdmin } from '@contract/people';
import { lazy, lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: paths.profile,
      isFor: anyoneSignedIn,
      Screen: lazyAndPreloaded(() => import('./ProfilePage')),
    },
    {
      path: `${paths.members}/:openId?`,
      isFor: isAdmin,
      Screen: lazy(() => import('./MembersPage')),
    },
  ],
  menu: () => [
    {
      section: 'System Settings',
      order: 30,
      label: t('Member'),
      icon: UserRoundCog,
      path: paths.members,
    },
  ],
  kinds: { member: { icon: UserRound } },
};
