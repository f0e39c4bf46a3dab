import { Flag } from 'lucide-react';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  kinds: { milestone: { icon: Flag } },
  slots: {
    'project-information': { order: 10, Component: lazyAndPreloaded(() => import('./Milestones')) },
  },
};
