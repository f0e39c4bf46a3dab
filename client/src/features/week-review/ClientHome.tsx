import { BugIcon, FileText, type LucideIcon, Package, Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { recordPath, RELEASES_PATH } from '@contract/pages';
import { isClosed } from '@contract/projects';
import { weekReviewPath } from '@contract/week-reviews';
import { retestsQuery } from '@/features/bugs/queries';
import { projectOptionsQuery } from '@/features/projects/queries';
import { releasesQuery } from '@/features/releases/queries';
import { allLoaded, type Loadable, useLive, useLiveList, usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { latestReportsQuery, sharedDeliverablesQuery } from './queries';
import './WeekReview.css';

interface HomeLink {
  href: string;
  icon: LucideIcon;
  name: string;
  note: string;
  action?: string;
}

function Panel({
  title,
  empty,
  from,
  children,
}: {
  title: string;
  empty: string;
  from: Loadable<HomeLink[]>;
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="panel">
      <h2>{title}</h2>
      <Loaded from={from} skeleton={<Skeleton rows={1} height={20} />}>
        {(links) => (
          <div>
            {links.length === 0 && <p className="muted">{empty}</p>}
            {links.map(({ href, icon: Icon, name, note, action }) => (
              <Link key={href} className="review-line home-link hoverable row" href={href}>
                <Icon className="muted" aria-hidden />
                <div className="truncate">
                  <div className="truncate">{name}</div>
                  <div className="truncate muted small">{note}</div>
                </div>
                {action && (
                  <span className="push-right">
                    <Chip tone="info">{action}</Chip>
                  </span>
                )}
              </Link>
            ))}
          </div>
        )}
      </Loaded>
      {children}
    </section>
  );
}

function WaitingPanel(): ReactNode {
  const { me, today } = useStudio();
  const lists = {
    releases: usePaged(releasesQuery({ statuses: ['CLIENT_CONFIRMING'] })),
    deliverables: usePaged(sharedDeliverablesQuery),
    retests: useLiveList(retestsQuery(me.id, today)),
  };
  const waiting = allLoaded({ ...lists, projects: useLive(projectOptionsQuery) });
  const projects = waiting.data?.projects.data;
  /** Skips closed projects, which accept no responses. */
  const inProject = (projectId: string, link: Omit<HomeLink, 'note'>): HomeLink[] => {
    const project = projects?.find(({ id }) => id === projectId);
    return project && !isClosed(project) ? [{ ...link, note: project.name }] : [];
  };
  const toAnswer = waiting.data && [
    ...waiting.data.releases.data.flatMap(({ id, name, project_id }) =>
      inProject(project_id, {
        href: `${RELEASES_PATH}/${id}`,
        name,
        icon: Rocket,
        action: t('Release to confirm'),
      }),
    ),
    ...waiting.data.deliverables.data.flatMap((each) =>
      inProject(each.project_id, {
        href: recordPath('deliverable', each),
        name: each.name,
        icon: Package,
        action: t('Deliverable to review'),
      }),
    ),
    ...waiting.data.retests.data.flatMap((bug) =>
      inProject(bug.project_id, {
        href: recordPath('bug', bug),
        name: bug.title,
        icon: BugIcon,
        action: t('Bug to retest'),
      }),
    ),
  ];
  return (
    <Panel
      title={t('Waiting for you')}
      empty={t('Nothing needs your answer.')}
      from={{ ...waiting, data: toAnswer }}
    >
      {Object.entries(lists).map(([kind, list]) => (
        <ShowMore key={kind} list={list} />
      ))}
    </Panel>
  );
}

/** Above a Client's projects, which show the progress. */
export default function ClientHome(): ReactNode {
  const reports = usePaged(latestReportsQuery);
  const toRead = reports.data?.data.map((report) => ({
    href: weekReviewPath(report, 'report'),
    icon: FileText,
    name: t('Report for {week}', { week: weekOf(report.week_time_id).label }),
    note: report.project.name,
  }));
  return (
    <div className="client-home">
      <WaitingPanel />
      <Panel
        title={t('Weekly reports')}
        empty={t('None has been published yet.')}
        from={{ ...reports, data: toRead }}
      >
        {reports.hasMore && (
          <Button variant="ghost" onClick={reports.showMore}>
            {t('Earlier reports')}
          </Button>
        )}
      </Panel>
    </div>
  );
}
