import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { kpiPath } from '@contract/pages';
import { isStaff } from '@contract/people';
import { useDrawers } from '@/lib/drawers';
import { useStudio } from '@/lib/studio';
import { PageDrawers } from '../records/PageDrawers';
import { KpiDrawer } from './KpiDrawer';

/** For a page that lists KPIs beside the records of projects. */
export function KpiOrPageDrawers(): ReactNode {
  const { page, close } = useDrawers();
  const { me } = useStudio();
  const [, kpi] = useRoute<{ id: string }>(page + kpiPath(':id'));
  return kpi && isStaff(me) ? <KpiDrawer id={kpi.id} onClose={close} /> : <PageDrawers />;
}
