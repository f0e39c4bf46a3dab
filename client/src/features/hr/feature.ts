import { Contact, PartyPopper, Scale, TreePalm } from 'lucide-react';
import { t } from '@contract/message-text';
import { HR_PATHS } from '@contract/pages';
import { decidesTime, keepsEmployment } from '@contract/people';
import { lazy } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    { path: HR_PATHS.people, isFor: keepsEmployment, Screen: lazy(() => import('./PeoplePage')) },
    { path: HR_PATHS.balances, isFor: decidesTime, Screen: lazy(() => import('./BalancesPage')) },
    { path: HR_PATHS.holidays, isFor: decidesTime, Screen: lazy(() => import('./HolidaysPage')) },
    { path: HR_PATHS.policy, isFor: keepsEmployment, Screen: lazy(() => import('./PolicyPage')) },
  ],
  menu: () => [
    {
      section: 'HR',
      order: 10,
      label: t({ context: 'employees', template: 'People' }),
      icon: Contact,
      path: HR_PATHS.people,
    },
    {
      section: 'HR',
      order: 20,
      label: t('Leave Balances'),
      icon: TreePalm,
      path: HR_PATHS.balances,
    },
    { section: 'HR', order: 40, label: t('Holidays'), icon: PartyPopper, path: HR_PATHS.holidays },
    { section: 'HR', order: 50, label: t('Policy'), icon: Scale, path: HR_PATHS.policy },
  ],
};
