import { Footprints, OctagonAlert } from 'lucide-react';
import { BLOCKER_STATUS_LABELS } from '@contract/blockers';
import { t, textsOf } from '@contract/message-text';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  projectTabs: [
    {
      order: 30,
      value: 'blockers',
      label: t('Blockers'),
      badge: () => ({ count: 'open_blockers', tone: 'danger' }),
      Screen: lazyAndPreloaded(() => import('./Blockers')),
    },
  ],
  quickCreate: [{ order: 30, value: 'blocker', label: t('Blocker'), icon: OctagonAlert }],
  kinds: {
    blocker: {
      icon: OctagonAlert,
      Drawer: lazyAndPreloaded(() => import('./BlockerDrawer')),
      NewDrawer: lazyAndPreloaded(() => import('./NewBlockerDrawer')),
      history: { created: t('raised the blocker'), statusLabels: textsOf(BLOCKER_STATUS_LABELS) },
    },
    step: { icon: Footprints },
  },
  slots: {
    'goal-drawer': { order: 10, Component: lazyAndPreloaded(() => import('./GoalBlockers')) },
  },
};
