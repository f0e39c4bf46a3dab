import { FileText, type LucideIcon, Package, Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { weekOf } from '@contract/dates';
import { recordPath, RELEASES_PATH } from '@contract/pages';
import { weekReviewPath } from '@contract/week-reviews';
import { projectOptionsQuery } from '@/features/projects/queries';
import { releasesQuery } from '@/features/releases/queries';
import { allLoaded, type Loadable, useLive, usePaged } from '@/lib/live/hooks';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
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
              <Link key={href} className="review-line home-link row" href={href}>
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

/** Above a Client's projects, which show the progress. */
export default function ClientHome(): ReactNode {
  const reports = usePaged(latestReportsQuery);
  const waiting = allLoaded({
    deliverables: useLive(sharedDeliverablesQuery),
    releases: useLive(releasesQuery({ statuses: ['CLIENT_CONFIRMING'] })),
  });
  const projects = useLive(projectOptionsQuery).data?.data;
  const projectName = (projectId: string): string =>
    projects?.find(({ id }) => id === projectId)?.name ?? '';
  const toDecide = waiting.data && [
    ...waiting.data.releases.data.map(({ id, name, project_id }) => ({
      href: `${RELEASES_PATH}/${id}`,
      name,
      icon: Rocket,
      note: projectName(project_id),
      action: 'Release to confirm',
    })),
    ...waiting.data.deliverables.data.map((each) => ({
      href: recordPath('deliverable', each),
      name: each.name,
      icon: Package,
      note: projectName(each.project_id),
      action: 'Deliverable to review',
    })),
  ];
  const toRead = reports.data?.data.map((report) => ({
    href: weekReviewPath(report, 'report'),
    icon: FileText,
    name: `Report for ${weekOf(report.week_time_id).label}`,
    note: report.project.name,
  }));
  return (
    <div className="client-home">
      <Panel
        title="Waiting for you"
        empty="Nothing needs your answer."
        from={{ ...waiting, data: toDecide }}
      />
      <Panel
        title="Weekly reports"
        empty="None has been published yet."
        from={{ ...reports, data: toRead }}
      >
        {reports.hasMore && (
          <Button variant="ghost" onClick={reports.showMore}>
            Earlier reports
          </Button>
        )}
      </Panel>
    </div>
  );
}
