import { type ReactNode, Suspense, useState } from 'react';
import { Redirect } from 'wouter';
import { recordPath } from '@contract/pages';
import { ProjectProvider } from '@/features/projects/ProjectProvider';
import { placeQuery } from '@/features/records/queries';
import { ReleasePage } from '@/features/releases/ReleasePage';
import { lazyAndPreloaded } from '@/lib/lazy';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { PageSkeleton } from '@/ui/Page';
import { Loaded } from '@/ui/States';

const RecordDrawers = lazyAndPreloaded(() => import('./RecordDrawers'));

/** A release's own page, over which its items and their bugs open. An item's id leads to that item. */
export default function ReleaseScreen({ id }: { id: string }): ReactNode {
  const loaded = useLive(placeQuery(id));
  // Once known, it is kept, so that the page can say that the release was deleted.
  const [projectId, setProjectId] = useState<string>();
  if (!projectId && loaded.data?.kind === 'release') setProjectId(loaded.data.project_id);

  if (!projectId)
    return (
      <Loaded from={loaded} skeleton={<PageSkeleton />}>
        {(place) =>
          place?.kind !== 'release' && (
            <Redirect
              replace
              to={place?.kind === 'release-item' ? recordPath(place.kind, place) : paths.notFound}
            />
          )
        }
      </Loaded>
    );
  return (
    <ProjectProvider id={projectId} skeleton={<PageSkeleton />} exit={paths.tribe()}>
      <ReleasePage id={id} />
      <Suspense>
        <RecordDrawers />
      </Suspense>
    </ProjectProvider>
  );
}
