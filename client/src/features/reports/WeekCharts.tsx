import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { formatShortDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useUrlState } from '@/lib/url-state';
import { Chart } from '@/ui/chart/Chart';
import type { ChartProps } from '@/ui/chart/chart-data';
import type { Report } from './queries';
import { recordsHref } from './RecordsDrawer';

type Hours = keyof Schemas['WeekFigures'] & `${string}_hours`;

function ChartPanel(chart: ChartProps): ReactNode {
  const hasData = chart.series.some(({ values }) => values.some((value) => value !== null));
  return (
    <section className="panel">
      <h2>{chart.label}</h2>
      {hasData ? (
        <Chart {...chart} />
      ) : (
        <p className="report-no-chart muted">{t('No data in these weeks')}</p>
      )}
    </section>
  );
}

export function WeekCharts({ report: { weeks, member } }: { report: Report }): ReactNode {
  const url = useUrlState();
  const [, navigate] = useLocation();
  const shared = {
    axis: t('Week'),
    categories: weeks.map(({ week_time_id }) => formatShortDay(week_time_id)),
  };
  const hoursOf = (field: Hours): (number | null)[] => weeks.map((week) => week[field] || null);
  const openWork = (index: number): void => {
    const week = weeks[index];
    navigate(
      recordsHref(url, week?.planned_hours ? 'planned' : 'completed', { in: week?.week_time_id }),
    );
  };
  return (
    <div className="report-panels">
      <ChartPanel
        {...shared}
        label={t('Hours by week')}
        format={formatHours}
        onPick={openWork}
        series={[
          { label: t('Planned'), shape: 'bar', tone: 'brand', values: hoursOf('planned_hours') },
          {
            label: t('Completed'),
            shape: 'bar',
            tone: 'success',
            values: hoursOf('completed_hours'),
          },
          {
            label: t('Allocated'),
            shape: 'line',
            tone: 'warning',
            values: hoursOf('allocated_hours'),
          },
        ]}
      />
      <ChartPanel
        {...shared}
        label={t('Points by week')}
        format={formatNumber}
        onPick={(index) => url.set({ history: member.id, in: weeks[index]?.week_time_id })}
        series={[
          {
            label: t('Points'),
            shape: 'bar',
            tone: 'info',
            values: weeks.map(({ points }) => points),
          },
        ]}
      />
    </div>
  );
}
