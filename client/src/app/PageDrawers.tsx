import { type ReactNode, useState } from 'react';
import { Redirect, useRoute } from 'wouter';
import { kpiPath } from '@contract/kpis';
import { isStaff } from '@contract/people';
import { KpiDrawer } from '@/features/kpis/KpiDrawer';
import { ProjectProvider } from '@/features/projects/ProjectProvider';
import { placeQuery } from '@/features/records/queries';
import { type DrawerPlace, useDrawers } from '@/lib/drawers';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import RecordDrawers, { Opening } from './RecordDrawers';

function Located({ place, page }: { place: DrawerPlace; page: string }): ReactNode {
  const cache = useLiveCache();
  const loaded = useLive(placeQuery(place.id));
  // Once known, it is kept: a deletion must not close the drawer.
  const [projectId, setProjectId] = useState(
    () => cache.peek<{ project_id: string }>(place.kind, place.id)?.project_id,
  );
  if (!projectId && loaded.data) setProjectId(loaded.data.project_id);

  const opening = <Opening from={loaded} />;
  if (!projectId) return loaded.data === null ? <Redirect replace to={paths.notFound} /> : opening;
  return (
    <ProjectProvider id={projectId} skeleton={opening} exit={page}>
      <RecordDrawers />
    </ProjectProvider>
  );
}

/** For a page that spans projects. The outermost record says which project its drawers are in. */
export function PageDrawers({ page }: { page: string }): ReactNode {
  const { stack, close } = useDrawers();
  const { me } = useStudio();
  const [, kpi] = useRoute<{ id: string }>(page + kpiPath(':id'));
  if (kpi && isStaff(me)) return <KpiDrawer id={kpi.id} onClose={close} />;
  if (!stack) return <Redirect replace to={paths.notFound} />;
  const [first] = stack;
  return first && <Located key={first.id} place={first} page={page} />;
}
