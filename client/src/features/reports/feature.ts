import { ChartColumn } from 'lucide-react';
import { t } from '@contract/message-text';
import { isAdmin, isStaff } from '@contract/people';
import { reportPath } from '@contract/points';
import { lazy } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    { path: `${reportPath(':id')}/*?`, isFor: isStaff, Screen: lazy(() => import('./ReportPage')) },
  ],
  menu: ({ me }) => [
    {
      section: 'Main',
      order: 20,
      label: t('My Report'),
      icon: ChartColumn,
      path: reportPath(me.id),
      isHidden: !isAdmin(me) && !me.roles.some(({ name }) => /Manager|Engineer/.test(name)),
    },
  ],
};
