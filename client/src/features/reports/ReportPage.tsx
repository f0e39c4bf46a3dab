import { ChartColumn, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect, useRoute } from 'wouter';
import { mondayOf, shiftWeek } from '@contract/dates';
import { t } from '@contract/message-text';
import { REPORTED_RECORDS, reportPath, weeksOfPeriod } from '@contract/points';
import { KpiOrPageDrawers } from '@/features/kpis/KpiOrPageDrawers';
import { usePersonOptions } from '@/features/members/person-options';
import { PeriodSwitcher, usePeriod } from '@/features/points/PeriodSwitcher';
import { PointHistory } from '@/features/points/PointHistory';
import type { ShareHref } from '@/features/points/ShareList';
import { useDrawers } from '@/lib/drawers';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { FilterButton } from '@/ui/fields/SelectField';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded, Skeleton } from '@/ui/States';
import { ProjectTable } from './ProjectTable';
import { type Report, reportedPeopleQuery, type ReportFilter, reportQuery } from './queries';
import { RecordsDrawer } from './RecordsDrawer';
import { OwnBonuses, PeriodKpis } from './SidePanels';
import { Totals } from './Totals';
import { WeekCharts } from './WeekCharts';
import './Reports.css';

const WEEKS_IN_A_TREND = 8;

function MemberPicker({ memberId }: { memberId: string }): ReactNode {
  const url = useUrlState();
  const people = useLive(reportedPeopleQuery).data?.data ?? [];
  const options = usePersonOptions(people);
  if (people.length <= 1) return null;
  return (
    <FilterButton
      label={t('Member')}
      icon={UserRound}
      options={options}
      chosen={[memberId]}
      onPick={(id) => url.go(reportPath(id))}
    />
  );
}

/** For a single week, the charts also show the weeks before it. */
function Charts({ filter }: { filter: ReportFilter }): ReactNode {
  const { start_date, end_date } = filter;
  const first = start_date === end_date ? shiftWeek(end_date, 1 - WEEKS_IN_A_TREND) : start_date;
  const trend = useLive(reportQuery({ ...filter, start_date: first }, useStudio().today), {
    keepsPrevious: true,
  });
  return (
    <Loaded from={trend} skeleton={<Skeleton rows={1} height={340} />}>
      {(report) => report && <WeekCharts report={report} />}
    </Loaded>
  );
}

function Figures({ report, filter }: { report: Report; filter: ReportFilter }): ReactNode {
  if (report.projects.length === 0 && report.points === null)
    return (
      <EmptyState
        icon={ChartColumn}
        title={t('No data in this period')}
        hint={t('Hours come from allocations, and from the estimates of tasks and bugs.')}
      />
    );
  return (
    <>
      <Totals report={report} />
      <Charts filter={filter} />
      {report.projects.length > 0 && <ProjectTable report={report} />}
    </>
  );
}

export default function ReportPage({ id: memberId }: { id: string }): ReactNode {
  const url = useUrlState();
  const drawers = useDrawers();
  const { me, today } = useStudio();
  // A record that opens from a list takes its place, and closes back to it.
  const [showsLists] = useRoute(reportPath(memberId));

  const chosen = usePeriod(mondayOf(today));
  const filter = { member_id: memberId, ...weeksOfPeriod(chosen.period, chosen.date) };
  const loaded = useLive(reportQuery(filter, today), { keepsPrevious: true });
  if (loaded.data === null) return <Redirect replace to={paths.notFound} />;

  const isMine = memberId === me.id;
  const name = loaded.data?.member.name;
  const othersTitle = name ? t('Report of {name}', { name }) : t('Report');
  const figure = url.choice('figure', REPORTED_RECORDS);
  const hrefOf: ShareHref = ({ kind, id }) => drawers.hrefOf(kind, id);
  return (
    <>
      <PageHeader
        title={isMine ? t('My Report') : othersTitle}
        aside={<MemberPicker memberId={memberId} />}
      />
      <Toolbar>
        <PeriodSwitcher chosen={chosen} latest={mondayOf(today)} />
      </Toolbar>
      <PageBody>
        <Loaded from={loaded}>
          {(report) =>
            report && (
              <div className="report-body stack">
                <Figures report={report} filter={filter} />
                <div className="report-panels">
                  <PeriodKpis report={report} />
                  {isMine && <OwnBonuses />}
                </div>
              </div>
            )
          }
        </Loaded>
      </PageBody>
      {showsLists && figure && <RecordsDrawer filter={filter} figure={figure} hrefOf={hrefOf} />}
      {showsLists && <PointHistory hrefOf={hrefOf} />}
      <KpiOrPageDrawers />
    </>
  );
}
