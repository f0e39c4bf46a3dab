import {
  type Day,
  daysBetween,
  formatMonth,
  formatShortDay,
  monthOf,
  type Period,
} from '@contract/dates';
import { t } from '@contract/message-text';
import { sumOf } from '@contract/numbers';
import type { Frequency } from '@contract/recurrence';
import { capitalised } from '@contract/text';
import type { ChartProps, ChartSeries } from '@/ui/chart/chart-data';
import type { KpiPeriod } from './queries';

/** With the days that each category stands for. */
export type ReportChart = Pick<ChartProps, 'axis' | 'categories' | 'series'> & { spans: Period[] };

const targetSeries = (values: number[]): ChartSeries => ({
  label: t('Target'),
  shape: 'guide',
  tone: 'warning',
  values,
});

/** How one period's total grew towards its target. */
function chartByDay(period: KpiPeriod, range: Period, today: Day): ReportChart {
  const days = daysBetween(range.start_date, range.end_date);
  const loggedOn = (day: Day): number | null =>
    period.days.find(({ date }) => date === day)?.value ?? null;
  const totalOn = (day: Day): number | null => {
    const values = period.days.filter(({ date }) => date <= day).map(({ value }) => value);
    return values.length > 0 && day <= today ? sumOf(values) : null;
  };
  return {
    axis: t('Day'),
    categories: days.map(formatShortDay),
    spans: days.map((day) => ({ start_date: day, end_date: day })),
    series: [
      { label: t('Logged'), shape: 'bar', tone: 'brand', values: days.map(loggedOn) },
      { label: t('Total so far'), shape: 'line', tone: 'success', values: days.map(totalOn) },
      targetSeries(days.map(() => period.kpi_target)),
    ],
  };
}

function chartByPeriod(periods: KpiPeriod[], frequency: Frequency): ReportChart {
  const isWeekly = frequency === 'WEEKLY';
  return {
    axis: isWeekly ? t('Week') : t('Month'),
    categories: periods.map(({ start_date }) =>
      isWeekly ? formatShortDay(start_date) : capitalised(formatMonth(monthOf(start_date))),
    ),
    spans: periods,
    series: [
      {
        label: t('Logged'),
        shape: 'bar',
        tone: 'brand',
        values: periods.map(({ value }) => value),
      },
      targetSeries(periods.map(({ kpi_target }) => kpi_target)),
    ],
  };
}

export function reportChartOf(
  periods: KpiPeriod[],
  frequency: Frequency,
  range: Period,
  today: Day,
): ReportChart {
  const [only, another] = periods;
  return only && !another ? chartByDay(only, range, today) : chartByPeriod(periods, frequency);
}
