import { useAtomValue } from 'jotai';
import { ChevronRight, Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { isStaff } from '@contract/people';
import { useProject } from '@/features/projects/project-context';
import { useLive } from '@/lib/live/hooks';
import { pendingWritesAtom, recordWithPending } from '@/lib/live/optimistic';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { PageBody, PageHeader } from '@/ui/Page';
import { EmptyState, Loaded } from '@/ui/States';
import { releaseQuery } from './queries';
import { ReleaseSection } from './ReleaseSection';

/** One release of the project in context, on a page of its own. */
export function ReleasePage({ id }: { id: string }): ReactNode {
  const { project } = useProject();
  const loaded = useLive(releaseQuery(project.id, id));
  const writes = useAtomValue(pendingWritesAtom);
  const projectTab = paths.project(project.id, 'releases');

  const trail = (
    <span className="page-trail row muted">
      {isStaff(useStudio().me) && (
        <span className="release-trail-start row wide-only">
          <Link href={paths.releases}>Releases</Link>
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
      <PageHeader title={loaded.data?.name ?? 'Release'} trail={trail} />
      <PageBody>
        <Loaded from={loaded}>
          {(release) =>
            release ? (
              <ReleaseSection release={recordWithPending(release, writes)} />
            ) : (
              <EmptyState icon={Rocket} title="This release has been deleted">
                <Link href={projectTab} className="button">
                  Releases of {project.name}
                </Link>
              </EmptyState>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}
