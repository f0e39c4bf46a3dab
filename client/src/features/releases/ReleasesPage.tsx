import { Rocket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { t, textOf } from '@contract/message-text';
import { releasePath } from '@contract/pages';
import {
  isConfirmed,
  isReleaseLate,
  RELEASE_STATUS_LABELS,
  RELEASE_STATUSES,
  type ReleaseStatus,
} from '@contract/releases';
import { matchesAnyOf } from '@contract/sorting';
import { BrowseProjects } from '@/features/projects/BrowseProjects';
import { projectOptionsQuery, workedProjectsQuery } from '@/features/projects/queries';
import type { Release } from '@/lib/api/types';
import { useGlowClass } from '@/lib/live/glow';
import { useLive, useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Avatar } from '@/ui/Avatar';
import { Button, NewButton } from '@/ui/Button';
import { type Facet, FacetFilter } from '@/ui/fields/FacetFilter';
import { FindBox } from '@/ui/fields/FindBox';
import { LiveSection } from '@/ui/ListSection';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { named } from '@/ui/Picker';
import { EmptyState } from '@/ui/States';
import { type ReleaseFilter, releasesQuery } from './queries';
import {
  ReleaseProgress,
  ReleaseStatusIcon,
  releaseStatusOptions,
  TargetDate,
} from './release-labels';
import { ReleaseModal } from './ReleaseModal';
import './Releases.css';

/** What waits for a client comes first. */
const SECTIONS: ReleaseStatus[] = ['CLIENT_CONFIRMING', 'DEVELOPING', 'TO_DO', 'CLIENT_CONFIRMED'];

function Row({ release }: { release: Release }): ReactNode {
  const isLate = isReleaseLate(release, useStudio().today);
  return (
    <div className={useGlowClass(release.id, 'work-row row')} data-overdue={isLate}>
      <Link href={releasePath(release.id)} className="work-row-link row">
        <span className="work-name truncate">
          {release.name}
          <span className="release-row-place muted small">{release.project.name}</span>
        </span>
        <span className="release-row-project row muted">
          <Avatar of={release.project} isSquare />
          <span className="truncate">{release.project.name}</span>
        </span>
        <ReleaseProgress release={release} />
        <span className="release-row-date">
          <TargetDate release={release} />
        </span>
      </Link>
    </div>
  );
}

function Section({ status, filter }: { status: ReleaseStatus; filter: ReleaseFilter }): ReactNode {
  const direction = isConfirmed({ status }) ? 'DESC' : 'ASC';
  const list = useLiveList(releasesQuery({ ...filter, statuses: [status] }, direction));

  return (
    <LiveSection
      title={textOf(RELEASE_STATUS_LABELS[status])}
      icon={<ReleaseStatusIcon status={status} />}
      list={list}
    >
      {(release) => <Row key={release.id} release={release} />}
    </LiveSection>
  );
}

/** The releases of every project that the user sees. */
export default function ReleasesPage(): ReactNode {
  const url = useUrlState();
  const [, navigate] = useLocation();
  const [isAdding, setIsAdding] = useState(false);
  const filter: ReleaseFilter = {
    project_ids: url.ids('project'),
    statuses: url.choices('status', RELEASE_STATUSES),
    name: url.text('q')?.trim() || undefined,
  };
  const matches = useLive({
    ...releasesQuery(filter),
    key: ['any-release', filter],
    firstSize: 1,
  }).data;
  const projects = useLive(projectOptionsQuery).data?.data;
  const ownProjects = useLive(workedProjectsQuery()).data?.data ?? [];

  const facets: Facet[] = [
    {
      name: 'status',
      title: t('Status'),
      options: releaseStatusOptions(RELEASE_STATUSES),
      isMultiple: true,
    },
    { name: 'project', title: t('Project'), options: named(projects), isMultiple: true },
  ];
  const newRelease = ownProjects.length > 0 && (
    <NewButton onClick={() => setIsAdding(true)}>{t('New release')}</NewButton>
  );
  const isFiltered = [filter.project_ids, filter.statuses, filter.name].some(
    (each) => each?.length,
  );
  const empty = isFiltered ? (
    <EmptyState icon={Rocket} title={t('No release matches')}>
      <Button onClick={() => url.replaceAll({})}>{t('Show all releases')}</Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={Rocket}
      title={t('No releases yet')}
      hint={t('A release lists what ships together, and the client confirms it.')}
    >
      {newRelease || <BrowseProjects />}
    </EmptyState>
  );

  return (
    <>
      <PageHeader title={t('Releases')} />
      <Toolbar actions={newRelease}>
        <FacetFilter facets={facets} />
        <FindBox />
      </Toolbar>
      <PageBody>
        {matches?.total === 0 ? (
          empty
        ) : (
          <div className="stack">
            {SECTIONS.filter((status) => matchesAnyOf(filter.statuses, status)).map((status) => (
              <Section key={status} status={status} filter={filter} />
            ))}
          </div>
        )}
      </PageBody>
      {isAdding && (
        <ReleaseModal
          projects={ownProjects}
          onSaved={({ id }) => navigate(releasePath(id))}
          onClose={() => setIsAdding(false)}
        />
      )}
    </>
  );
}
