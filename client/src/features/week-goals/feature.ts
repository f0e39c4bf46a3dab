import { Target } from 'lucide-react';
import { t, textsOf } from '@contract/message-text';
import { TASK_STATUS_LABELS } from '@contract/tasks';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  quickCreate: [{ order: 40, value: 'goal', label: t('Weekly goal'), icon: Target }],
  kinds: {
    goal: {
      icon: Target,
      NewDrawer: lazyAndPreloaded(() => import('./NewGoalDrawer')),
      existsIn: (project) => project.management_type === 'GOAL',
      history: { created: t('set the goal'), statusLabels: textsOf(TASK_STATUS_LABELS) },
    },
  },
};
