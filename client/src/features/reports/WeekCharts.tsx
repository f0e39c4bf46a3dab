import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { formatShortDay } from '@contract/dates';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useUrlState } from '@/lib/url-state';
import { Chart } from '@/ui/chart/Chart';
import type { Report } from './queries';
import { recordsHref } from './RecordsDrawer';

export function WeekCharts({ report: { weeks, member } }: { report: Report }): ReactNode {
  const url = useUrlState();
  const [, navigate] = useLocation();
  const shared = {
    axis: 'Week',
    categories: weeks.map(({ week_time_id }) => formatShortDay(week_time_id)),
  };
  const valuesOf = (field: keyof Omit<Schemas['WeekFigures'], 'week_time_id'>): (number | null)[] =>
    weeks.map((week) => week[field]);
  return (
    <div className="report-panels">
      <section className="panel">
        <h2>Hours</h2>
        <Chart
          {...shared}
          label="Hours by week"
          format={formatHours}
          onPick={(index) =>
            navigate(recordsHref(url, 'completed', { in: weeks[index]?.week_time_id }))
          }
          series={[
            { label: 'Planned', shape: 'bar', tone: 'brand', values: valuesOf('planned_hours') },
            {
              label: 'Completed',
              shape: 'bar',
              tone: 'success',
              values: valuesOf('completed_hours'),
            },
            {
              label: 'Allocated',
              shape: 'guide',
              tone: 'warning',
              values: valuesOf('allocated_hours'),
            },
          ]}
        />
      </section>
      <section className="panel">
        <h2>Points</h2>
        <Chart
          {...shared}
          label="Points by week"
          format={String}
          onPick={() => url.set({ history: member.id })}
          series={[{ label: 'Points', shape: 'bar', tone: 'info', values: valuesOf('points') }]}
        />
      </section>
    </div>
  );
}
