import { Layers } from 'lucide-react';
import { t } from '@contract/message-text';
import { anyoneSignedIn } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: `${paths.work}/*?`,
      isFor: anyoneSignedIn,
      Screen: lazyAndPreloaded(() => import('./WorkPage')),
    },
  ],
  menu: () => [
    {
      section: 'Main',
      order: 25,
      label: t('All work'),
      icon: Layers,
      path: paths.work,
      keywords: t('tasks bugs late views'),
    },
  ],
};
