import { type ReactNode, useState } from 'react';
import { Redirect } from 'wouter';
import { ProjectProvider } from '@/features/projects/ProjectProvider';
import { placeQuery } from './queries';
import { type DrawerRef, useDrawers } from '@/lib/drawers';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { RecordDrawers, usePreloadDrawers } from './RecordDrawers';
import { DrawerSkeleton } from './RedirectToRecord';

function DrawersInProjectOf({ kind, id }: DrawerRef): ReactNode {
  const { page } = useDrawers();
  const cache = useLiveCache();
  const loaded = useLive(placeQuery(id));
  // Kept in state, so that deleting the record does not close its drawer.
  const [projectId, setProjectId] = useState(
    () => cache.peek<{ project_id: string }>(kind, id)?.project_id,
  );
  if (loaded.data && loaded.data.project_id !== projectId) setProjectId(loaded.data.project_id);

  const skeleton = <DrawerSkeleton from={loaded} />;
  if (!projectId) return loaded.data === null ? <Redirect replace to={paths.notFound} /> : skeleton;
  return (
    <ProjectProvider id={projectId} skeleton={skeleton} exit={page}>
      <RecordDrawers />
    </ProjectProvider>
  );
}

/** For a page that spans projects. The outermost record decides which project its drawers are in. */
export function PageDrawers(): ReactNode {
  const { stack } = useDrawers();
  usePreloadDrawers();
  if (!stack) return <Redirect replace to={paths.notFound} />;
  const [first] = stack;
  return first && <DrawersInProjectOf key={first.id} {...first} />;
}
