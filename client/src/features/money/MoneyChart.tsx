import { type ReactNode } from 'react';
import { firstDayOf, formatWithNames, type Month } from '@contract/dates';
import { t } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import type { Schemas } from '@/lib/api/types';
import { Chart } from '@/ui/chart/Chart';
import type { ChartSeries } from '@/ui/chart/chart-data';
import type { MoneyFigures } from './queries';

type MonthFigures = Schemas['MonthMoney'] & { forecast?: MoneyFigures };

export const shortMonthOf = (month: Month): string =>
  formatWithNames(firstDayOf(month), { month: 'short', year: 'numeric' });

export function MoneyChart({
  months,
  onPick,
}: {
  months: MonthFigures[];
  onPick: (month: Month) => void;
}): ReactNode {
  const valuesOf = (read: (month: MonthFigures) => number | null | undefined): (number | null)[] =>
    months.map((month) => read(month) || null);
  const series: ChartSeries[] = [
    {
      label: t('Revenue'),
      shape: 'bar',
      tone: 'brand',
      values: valuesOf(({ revenue }) => revenue),
    },
    { label: t('Cost'), shape: 'bar', tone: 'warning', values: valuesOf(({ cost }) => cost) },
    {
      label: t('Margin'),
      shape: 'line',
      tone: 'success',
      values: valuesOf(({ margin }) => margin),
    },
    {
      label: t('Revenue to come'),
      shape: 'bar',
      tone: 'info',
      values: valuesOf(({ forecast }) => forecast?.revenue),
    },
    {
      label: t('Cost to come'),
      shape: 'bar',
      tone: 'neutral',
      values: valuesOf(({ forecast }) => forecast?.cost),
    },
  ];
  const filled = series.filter(({ values }) => values.some(Boolean));
  return (
    <section className="panel">
      <h2>{t('Money by month')}</h2>
      {filled.length === 0 ? (
        <p className="muted">{t('There is no revenue yet.')}</p>
      ) : (
        <Chart
          label={t('Money by month')}
          axis={t('Month')}
          categories={months.map(({ month }) => shortMonthOf(month))}
          series={filled}
          format={formatMoney}
          onPick={(index) => months[index] && onPick(months[index].month)}
        />
      )}
    </section>
  );
}
