import { ScrollText } from 'lucide-react';
import { t } from '@contract/message-text';
import { isAdmin } from '@contract/people';
import { lazy } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    { path: paths.activities, isFor: isAdmin, Screen: lazy(() => import('./ActivityPage')) },
  ],
  menu: () => [
    {
      section: 'System Settings',
      order: 60,
      label: t('Activities'),
      icon: ScrollText,
      path: paths.activities,
    },
  ],
};
