import { Rocket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { isConfirmed, OPEN_RELEASE_STATUSES } from '@contract/releases';
import { useProject } from '@/features/projects/project-context';
import { allLoaded, useLiveList } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { Button, NewButton } from '@/ui/Button';
import { FindBox } from '@/ui/fields/FindBox';
import { PageBody, Toolbar } from '@/ui/Page';
import { ShowMore } from '@/ui/ShowMore';
import { EmptyState, Loaded } from '@/ui/States';
import { releasesQuery } from './queries';
import { ReleaseModal } from './ReleaseModal';
import { ReleaseSection } from './ReleaseSection';

export default function ProjectReleases(): ReactNode {
  const { project, canWork } = useProject();
  const url = useUrlState();
  const [isAdding, setIsAdding] = useState(false);
  const filter = { project_id: project.id, name: url.text('q')?.trim() || undefined };
  const open = useLiveList(releasesQuery({ ...filter, statuses: OPEN_RELEASE_STATUSES }));
  const confirmed = useLiveList(
    releasesQuery({ ...filter, statuses: ['CLIENT_CONFIRMED'] }, 'DESC'),
  );

  const newRelease = canWork && (
    <NewButton onClick={() => setIsAdding(true)}>{t('New release')}</NewButton>
  );
  const empty = filter.name ? (
    <EmptyState icon={Rocket} title={t('No release matches')}>
      <Button onClick={() => url.set({ q: null })}>{t('Show all releases')}</Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={Rocket}
      title={t('No releases yet')}
      hint={t('A release lists what ships together, and the client confirms it.')}
    >
      {newRelease}
    </EmptyState>
  );

  return (
    <>
      <Toolbar actions={newRelease}>
        <FindBox />
      </Toolbar>
      <PageBody>
        <Loaded from={allLoaded({ open, confirmed })}>
          {(lists) =>
            lists.open.total + lists.confirmed.total === 0 ? (
              empty
            ) : (
              <div className="stack">
                {[...lists.open.data, ...(open.hasMore ? [] : lists.confirmed.data)].map(
                  (release) => (
                    <ReleaseSection
                      key={release.id}
                      release={release}
                      startsFolded={isConfirmed(release)}
                    />
                  ),
                )}
                <ShowMore list={open.hasMore ? open : confirmed} />
              </div>
            )
          }
        </Loaded>
      </PageBody>
      {isAdding && <ReleaseModal projects={[project]} onClose={() => setIsAdding(false)} />}
    </>
  );
}
