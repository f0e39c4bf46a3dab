import { t } from '@contract/message-text';
import { anyoneSignedIn } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

const BoardTab = lazyAndPreloaded(() => import('./BoardTab'));

export const feature: Feature = {
  routes: [
    {
      path: `${paths.projects}/:id/*?`,
      isFor: anyoneSignedIn,
      Screen: lazyAndPreloaded(() => import('./ProjectPage')),
    },
  ],
  projectTabs: [
    {
      order: 10,
      value: 'goals',
      label: t('Goals'),
      isFor: (_me, project) => project.management_type === 'GOAL',
      Screen: BoardTab,
    },
    {
      order: 10,
      value: 'tasks',
      label: t('Tasks'),
      isFor: (_me, project) => project.management_type !== 'GOAL',
      Screen: BoardTab,
    },
  ],
};
