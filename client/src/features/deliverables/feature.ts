import { t } from '@contract/message-text';
import { isClient } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';
import { describeDeliverableLine } from './history-words';
import { deliverablesQuery } from './queries';

export const feature: Feature = {
  projectTabs: [
    {
      order: 50,
      value: 'deliverables',
      label: t('Deliverables'),
      badge: (projectId, me) =>
        isClient(me)
          ? { query: deliverablesQuery(projectId, ['SHARED']), tone: 'brand' }
          : { query: deliverablesQuery(projectId, ['SUBMITTED']) },
      Screen: lazyAndPreloaded(() => import('./Deliverables')),
    },
  ],
  kinds: {
    deliverable: {
      Drawer: lazyAndPreloaded(() => import('./DeliverableDrawer')),
      history: { describe: describeDeliverableLine },
    },
  },
};
