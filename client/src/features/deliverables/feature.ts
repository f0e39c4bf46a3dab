import { t } from '@contract/message-text';
import { isClient } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';
import { describeDeliverableLine } from './history-words';

export const feature: Feature = {
  projectTabs: [
    {
      order: 50,
      value: 'deliverables',
      label: t('Deliverables'),
      badge: (me) => ({ count: 'waiting_deliverables', tone: isClient(me) ? 'brand' : undefined }),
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
