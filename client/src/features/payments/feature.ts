import { Receipt } from 'lucide-react';
import { t } from '@contract/message-text';
import { isStaff, worksHere } from '@contract/people';
import { lazyAndPreloaded } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    {
      path: `${paths.payments}/:openId?`,
      isFor: worksHere,
      Screen: lazyAndPreloaded(() => import('./PaymentsPage')),
    },
  ],
  menu: ({ me }) => [
    {
      section: 'Request',
      order: 20,
      label: t('Payment Request'),
      icon: Receipt,
      path: paths.payments,
      isHidden: !isStaff(me),
      keywords: t('expenses reimbursement'),
    },
  ],
  quickCreate: [
    {
      order: 60,
      value: 'payment',
      label: t('Payment request'),
      icon: Receipt,
      Drawer: lazyAndPreloaded(() => import('./NewPaymentDrawer')),
    },
  ],
};
