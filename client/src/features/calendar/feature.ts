import { CalendarDays } from 'lucide-react';
import { t } from '@contract/message-text';
import { isStaff, worksHere } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: paths.calendar,
      isFor: worksHere,
      Screen: lazyAndPreloaded(() => import('./CalendarPage')),
    },
  ],
  menu: ({ me }) => [
    {
      section: 'Request',
      order: 10,
      label: t('Time Request'),
      icon: CalendarDays,
      path: paths.calendar,
      isHidden: !isStaff(me),
      keywords: t('calendar leave day off WFH overtime holidays payroll'),
    },
  ],
};
