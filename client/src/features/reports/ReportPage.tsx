import { ChartColumn, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { formatMonth, mondayOf } from '@contract/dates';
import { formatMoney, quantityOf } from '@contract/numbers';
import { REPORTED_RECORDS, reportPath, weeksOfPeriod } from '@contract/points';
import { personOptions } from '@/features/members/person-options';
import { PeriodSwitcher, usePeriod } from '@/features/points/PeriodSwitcher';
import { PointHistory } from '@/features/points/PointHistory';
import { ownBonusesQuery } from '@/features/points/queries';
import { KpisPanel } from '@/features/workspace/KpisPanel';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { FilterButton } from '@/ui/fields/SelectField';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded } from '@/ui/States';
import { reportedPeopleQuery, reportQuery } from './queries';
import { RecordsDrawer } from './RecordsDrawer';
import { ProjectTable, Totals } from './ReportFigures';
import { WeekCharts } from './WeekCharts';
import './Reports.css';

function OwnBonuses(): ReactNode {
  const bonuses = useLive(ownBonusesQuery).data?.data ?? [];
  if (bonuses.length === 0) return null;
  return (
    <section className="panel">
      <h2>My bonus</h2>
      <ul className="figure-list">
        {bonuses.map(({ id, month, points, amount }) => (
          <li key={id} className="row">
            {formatMonth(month)}
            <span className="muted small">{quantityOf(points, 'point')}</span>
            <strong className="push-right">{formatMoney(amount)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function ReportPage({ memberId: member_id }: { memberId: string }): ReactNode {
  const url = useUrlState();
  const { me, today } = useStudio();

  const chosen = usePeriod(mondayOf(today));
  const filter = { member_id, ...weeksOfPeriod(chosen.period, chosen.date) };
  const loaded = useLive(reportQuery(filter, today), { keepsPrevious: true });
  const people = useLive(reportedPeopleQuery).data?.data ?? [];
  const figure = url.choice('figure', REPORTED_RECORDS);
  if (loaded.data === null) return <Redirect replace to={paths.notFound} />;

  return (
    <>
      <PageHeader
        title={
          member_id === me.id || !loaded.data ? 'My Report' : `Report of ${loaded.data.member.name}`
        }
      />
      <Toolbar>
        <PeriodSwitcher {...chosen} />
        {people.length > 1 && (
          <FilterButton
            label="Member"
            icon={UserRound}
            options={personOptions(people)}
            chosen={[member_id]}
            onPick={(id) => url.go(reportPath(id))}
          />
        )}
      </Toolbar>
      <PageBody>
        <Loaded from={loaded}>
          {(report) =>
            report && (
              <div className="stack">
                {report.projects.length === 0 && report.points === null ? (
                  <EmptyState
                    icon={ChartColumn}
                    title="No data in this period"
                    hint="Hours come from allocations, and from the estimates of tasks and bugs."
                  />
                ) : (
                  <>
                    <Totals report={report} />
                    <WeekCharts report={report} />
                    {report.projects.length > 0 && <ProjectTable report={report} />}
                  </>
                )}
                <div className="report-panels">
                  <KpisPanel member={report.member} />
                  {member_id === me.id && <OwnBonuses />}
                </div>
              </div>
            )
          }
        </Loaded>
      </PageBody>
      {figure && <RecordsDrawer filter={filter} figure={figure} />}
      <PointHistory />
    </>
  );
}
