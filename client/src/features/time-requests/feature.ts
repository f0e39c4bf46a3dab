import { CalendarPlus } from 'lucide-react';
import { t } from '@contract/message-text';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  quickCreate: [
    {
      order: 50,
      value: 'time',
      label: t('Time request'),
      icon: CalendarPlus,
      Drawer: lazyAndPreloaded(() => import('./NewRequestDrawer')),
    },
  ],
};
