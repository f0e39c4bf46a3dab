import { isClient } from '@contract/people';
import { lazy } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  slots: {
    'above-projects': { order: 10, isFor: isClient, Component: lazy(() => import('./ClientHome')) },
  },
};
