import { Gauge } from 'lucide-react';
import { KPIS_PATH } from '@contract/pages';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { lazy } from '@/lib/lazy';
import type { Feature } from '@/lib/registry/feature';

export const feature: Feature = {
  routes: [
    { path: `${KPIS_PATH}/:openId?`, isFor: isStaff, Screen: lazy(() => import('./KpisPage')) },
  ],
  menu: () => [
    { section: 'Success Factors', order: 20, label: t('KPIs'), icon: Gauge, path: KPIS_PATH },
  ],
};
