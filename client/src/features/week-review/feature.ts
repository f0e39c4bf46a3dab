import { lazy } from 'react';
import { t } from '@contract/message-text';
import { isClient } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

const WeekBoard = lazyAndPreloaded(() => import('./WeekBoard'));

export const feature: Feature = {
  projectTabs: [
    {
      order: 10,
      value: 'goals',
      label: t('Goals'),
      isFor: (_me, project) => project.management_type === 'GOAL',
      Screen: WeekBoard,
    },
    {
      order: 10,
      value: 'tasks',
      label: t('Tasks'),
      isFor: (_me, project) => project.management_type !== 'GOAL',
      Screen: WeekBoard,
    },
  ],
  slots: {
    'above-projects': { order: 10, isFor: isClient, Component: lazy(() => import('./ClientHome')) },
  },
};
