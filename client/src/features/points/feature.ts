import { Gift, Medal, Trophy } from 'lucide-react';
import { t, textOf } from '@contract/message-text';
import { isAdmin, isStaff } from '@contract/people';
import {
  approvesBonuses,
  LEADERBOARD_LABELS,
  LEADERBOARD_PATH,
  LEADERBOARDS,
} from '@contract/points';
import { lazy } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: `${LEADERBOARD_PATH}/:openId?`,
      isFor: isStaff,
      Screen: lazy(() => import('./LeaderboardPage')),
    },
    { path: paths.memberPoints, isFor: isAdmin, Screen: lazy(() => import('./MemberPointsPage')) },
    { path: paths.bonus, isFor: approvesBonuses, Screen: lazy(() => import('./BonusPage')) },
  ],
  menu: ({ me }) => [
    {
      section: 'Main',
      order: 70,
      label: t('Leaderboard'),
      icon: Trophy,
      path: LEADERBOARD_PATH,
      children: LEADERBOARDS.map((board) => ({
        label: textOf(LEADERBOARD_LABELS[board]),
        href: `${LEADERBOARD_PATH}/${board}`,
      })),
    },
    {
      section: 'System Settings',
      order: 40,
      label: t('Member Points'),
      icon: Medal,
      path: paths.memberPoints,
    },
    {
      section: isAdmin(me) ? 'System Settings' : 'Main',
      order: 85,
      label: t('Member Bonus'),
      icon: Gift,
      path: paths.bonus,
    },
  ],
};
