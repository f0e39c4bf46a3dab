import { useAtomValue } from 'jotai';
import { ChevronRight, Rocket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, Redirect } from 'wouter';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { recordPath } from '@contract/pages';
import { useProject } from '@/features/projects/project-context';
import { ProjectProvider } from '@/features/projects/ProjectProvider';
import { placeQuery } from '@/features/records/queries';
import { RecordDrawers } from '@/features/records/RecordDrawers';
import { useLive } from '@/lib/live/hooks';
import { pendingWritesAtom, recordWithPending } from '@/lib/live/optimistic';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { PageBody, PageHeader, PageSkeleton } from '@/ui/Page';
import { EmptyState, Loaded } from '@/ui/States';
import { releaseQuery } from './queries';
import { ReleaseSection } from './ReleaseSection';
import { FollowMenu } from '../follows/FollowMenu';

function OpenRelease({ id }: { id: string }): ReactNode {
  const { project } = useProject();
  const loaded = useLive(releaseQuery(project.id, id));
  const writes = useAtomValue(pendingWritesAtom);
  const projectTab = paths.project(project.id, 'releases');

  const trail = (
    <span className="page-trail row muted">
      {isStaff(useStudio().me) && (
        <span className="release-trail-start row wide-only">
          <Link href={paths.releases}>{t('Releases')}</Link>
          <ChevronRight aria-hidden />
        </span>
      )}
      <Link href={projectTab} className="truncate">
        {project.name}
      </Link>
      <ChevronRight aria-hidden />
    </span>
  );

  return (
    <>
      <PageHeader
        title={loaded.data?.name ?? t('Release')}
        trail={trail}
        aside={loaded.data && <FollowMenu id={id} isInDrawer={false} />}
      />
      <PageBody>
        <Loaded from={loaded}>
          {(release) =>
            release ? (
              <ReleaseSection release={recordWithPending(release, writes)} />
            ) : (
              <EmptyState icon={Rocket} title={t('This release has been deleted')}>
                <Link href={projectTab} className="button">
                  {t('Releases of {name}', { name: project.name })}
                </Link>
              </EmptyState>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}

/** A release's own page, over which its items and their bugs open. An item's id leads to that item. */
export default function ReleasePage({ id }: { id: string }): ReactNode {
  const loaded = useLive(placeQuery(id));
  // Kept in state, so that the page can say that the release was deleted.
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
      <OpenRelease id={id} />

      <RecordDrawers />
    </ProjectProvider>
  );
}
