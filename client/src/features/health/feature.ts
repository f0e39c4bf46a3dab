import { HeartPulse } from 'lucide-react';
import { t } from '@contract/message-text';
import { HEALTH_PATH } from '@contract/pages';
import { isAdmin } from '@contract/people';
import { lazy } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [{ path: HEALTH_PATH, isFor: isAdmin, Screen: lazy(() => import('./HealthPage')) }],
  menu: () => [
    {
      section: 'System Settings',
      order: 90,
      label: t('Health'),
      icon: HeartPulse,
      path: HEALTH_PATH,
    },
  ],
};
