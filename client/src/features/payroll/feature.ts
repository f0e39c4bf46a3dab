import { Table2 } from 'lucide-react';
import { t } from '@contract/message-text';
import { HR_PATHS } from '@contract/pages';
import { readsTimeDashboard } from '@contract/people';
import { lazy } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: HR_PATHS.payroll,
      isFor: readsTimeDashboard,
      Screen: lazy(() => import('./PayrollPage')),
    },
  ],
  menu: () => [
    { section: 'HR', order: 30, label: t('Payroll Month'), icon: Table2, path: HR_PATHS.payroll },
  ],
};
