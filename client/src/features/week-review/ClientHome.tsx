import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { weekOf } from '@contract/dates';
import { recordPath, RELEASES_PATH } from '@contract/pages';
import { weekReviewPath } from '@contract/week-reviews';
import { releasesQuery } from '@/features/releases/queries';
import { allLoaded, type Loadable, useLive } from '@/lib/live/hooks';
import { Loaded, Skeleton } from '@/ui/States';
import { latestReportsQuery, sharedDeliverablesQuery } from './queries';
import './WeekReview.css';

interface HomeLink {
  href: string;
  name: string;
  note: string;
}

function Panel({
  title,
  empty,
  from,
}: {
  title: string;
  empty: string;
  from: Loadable<HomeLink[]>;
}): ReactNode {
  return (
    <section className="panel">
      <h2>{title}</h2>
      <Loaded from={from} skeleton={<Skeleton rows={1} height={20} />}>
        {(links) => (
          <div>
            {links.length === 0 && <p className="muted">{empty}</p>}
            {links.map(({ href, name, note }) => (
              <Link key={href} className="review-line row" href={href}>
                <span className="truncate">{name}</span>
                <span className="muted small push-right">{note}</span>
              </Link>
            ))}
          </div>
        )}
      </Loaded>
    </section>
  );
}

/** Above a Client's projects, which show the progress. */
export default function ClientHome(): ReactNode {
  const reports = useLive(latestReportsQuery);
  const waiting = allLoaded({
    deliverables: useLive(sharedDeliverablesQuery),
    releases: useLive(releasesQuery({ statuses: ['CLIENT_CONFIRMING'] })),
  });
  const toDecide = waiting.data && [
    ...waiting.data.releases.data.map(({ id, name }) => ({
      href: `${RELEASES_PATH}/${id}`,
      name,
      note: 'Release to confirm',
    })),
    ...waiting.data.deliverables.data.map((each) => ({
      href: recordPath('deliverable', each),
      name: each.name,
      note: 'Deliverable to review',
    })),
  ];
  const toRead = reports.data?.data.map((report) => ({
    href: weekReviewPath(report, 'report'),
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
      />
    </div>
  );
}
