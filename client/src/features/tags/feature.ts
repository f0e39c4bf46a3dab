import { worksHere } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  slots: {
    'project-information': {
      order: 15,
      isFor: worksHere,
      Component: lazyAndPreloaded(() => import('./TagsPanel')),
    },
  },
};
