import { BugIcon, Puzzle } from 'lucide-react';
import { BUG_STATUS_LABELS, canFileBugs } from '@contract/bugs';
import { formatDay } from '@contract/dates';
import { t, textsOf } from '@contract/message-text';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  projectTabs: [
    {
      order: 20,
      value: 'bugs',
      label: t('Bugs'),
      badge: () => ({ count: 'open_bugs' }),
      Screen: lazyAndPreloaded(() => import('./Bugs')),
    },
  ],
  quickCreate: [{ order: 20, value: 'bug', label: t('Bug'), icon: BugIcon, shortcut: 'newBug' }],
  kinds: {
    bug: {
      icon: BugIcon,
      Drawer: lazyAndPreloaded(() => import('./BugDrawer')),
      NewDrawer: lazyAndPreloaded(() => import('./NewBugDrawer')),
      canCreate: canFileBugs,
      history: {
        created: t('reported the bug'),
        statusLabels: textsOf(BUG_STATUS_LABELS),
        fields: { deadline: [t('deadline'), formatDay] },
      },
    },
    feature: { icon: Puzzle },
  },
  slots: {
    'goal-drawer': { order: 30, Component: lazyAndPreloaded(() => import('./GoalBugs')) },
    'convert-task': { order: 10, Component: lazyAndPreloaded(() => import('./ConvertModals')) },
  },
};
