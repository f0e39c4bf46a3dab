import { Footprints, OctagonAlert } from 'lucide-react';
import { BLOCKER_STATUS_LABELS, OPEN_BLOCKER_STATUSES } from '@contract/blockers';
import { t, textsOf } from '@contract/message-text';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';
import { blockersQuery } from './queries';

export const feature: Feature = {
  projectTabs: [
    {
      order: 30,
      value: 'blockers',
      label: t('Blockers'),
      badge: (project_id) => ({
        query: blockersQuery({ project_id, statuses: OPEN_BLOCKER_STATUSES }),
        tone: 'danger',
      }),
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
