import { Wallet } from 'lucide-react';
import { t } from '@contract/message-text';
import { MONEY_PATH, statementPath } from '@contract/pages';
import { isClient, isStaff, seesCosts } from '@contract/people';
import { canBillProject } from '@contract/projects';
import { lazy } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    { path: `${MONEY_PATH}/:openId?`, isFor: seesCosts, Screen: lazy(() => import('./MoneyPage')) },
    {
      path: statementPath(':id'),
      isFor: (me) => isStaff(me) || isClient(me),
      Screen: lazy(() => import('./StatementPage')),
    },
  ],
  menu: () => [{ section: 'Main', order: 55, label: t('Money'), icon: Wallet, path: MONEY_PATH }],
  projectTabs: [
    {
      order: 85,
      value: 'money',
      label: t('Money'),
      isFor: canBillProject,
      Screen: lazy(() => import('./ProjectMoney')),
    },
  ],
  slots: {
    'above-projects': {
      order: 20,
      isFor: isClient,
      Component: lazy(() => import('./ClientMoney')),
    },
  },
};
