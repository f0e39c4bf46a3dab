import { Target } from 'lucide-react';
import { MANAGEMENT_GOAL_STATUS_LABELS, MANAGEMENT_GOALS_PATH } from '@contract/management-goals';
import { t, textsOf } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { lazy } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: `${MANAGEMENT_GOALS_PATH}/:openId?`,
      isFor: isStaff,
      Screen: lazy(() => import('./ManagementGoalsPage')),
    },
  ],
  menu: () => [
    {
      section: 'Success Factors',
      order: 10,
      label: t('Goals'),
      icon: Target,
      path: MANAGEMENT_GOALS_PATH,
    },
  ],
  kinds: {
    'management-goal': {
      history: { created: t('set the goal'), statusLabels: textsOf(MANAGEMENT_GOAL_STATUS_LABELS) },
    },
  },
};
