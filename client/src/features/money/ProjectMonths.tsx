import { firstDayOf, mondayOf, type Month } from '@contract/dates';
import { t } from '@contract/message-text';
import { useProject } from '@/features/projects/project-context';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { paths } from '@/lib/paths';
import { useUrlState } from '@/lib/url-state';
import { Table } from '@/ui/Table';
import { type ReactNode } from 'react';
import { Chart } from '@/ui/chart/Chart';
import { Fact, Properties } from '@/ui/fields/Field';
import type { TableColumn } from '@/ui/table-parts';
import { shortMonthOf } from './MoneyChart';
import { amountOf, FigureLink, MarginText } from './money-words';
import type { Margin } from './queries';

type Row = Schemas['ProjectMonth'] & { id: string };

const DASH = <span className="muted">–</span>;

export function HoursChart({ months }: Pick<Margin, 'months'>): ReactNode {
  const url = useUrlState();
  return (
    <section className="panel">
      <h2>{t('Hours by month')}</h2>
      <Chart
        label={t('Planned against worked hours')}
        axis={t('Month')}
        categories={months.map(({ month }) => shortMonthOf(month))}
        format={formatHours}
        onPick={(index) => url.set({ figure: 'hours', month: months[index]?.month })}
        series={[
          {
            label: t('Planned'),
            shape: 'bar',
            tone: 'neutral',
            values: months.map(({ planned_hours }) => planned_hours || null),
          },
          {
            label: t('Worked and approved'),
            shape: 'bar',
            tone: 'brand',
            values: months.map(({ hours }) => hours || null),
          },
          {
            label: t('Not yet approved'),
            shape: 'bar',
            tone: 'warning',
            values: months.map(({ pending_hours }) => pending_hours || null),
          },
        ]}
      />
    </section>
  );
}

export function MonthTable({ margin: { months, cost } }: { margin: Margin }): ReactNode {
  const { project } = useProject();
  const url = useUrlState();
  const linked = (figure: string, month: Month, isFilled: unknown, text: ReactNode): ReactNode =>
    isFilled ? <FigureLink href={url.hrefWith({ figure, month })}>{text}</FigureLink> : DASH;
  const planHref = (month: Month): string =>
    `${paths.project(project.id, 'resources')}&from=${mondayOf(firstDayOf(month))}`;

  const ofFinance: TableColumn<Row>[] = [
    {
      header: t('Cost'),
      isNumeric: true,
      isWideOnly: true,
      cell: (row) => linked('cost', row.month, row.cost || row.hours, amountOf(row, 'cost')),
    },
    {
      header: t('Margin'),
      isNumeric: true,
      cell: (row) =>
        linked(
          'margin',
          row.month,
          row.revenue || row.cost || row.hours,
          <MarginText figures={row} />,
        ),
    },
  ];
  const columns: TableColumn<Row>[] = [
    {
      header: t('Month'),
      width: 116,
      cell: ({ month, pending_hours }) => (
        <>
          {shortMonthOf(month)}
          {pending_hours > 0 && (
            <div className="narrow-only small muted">
              {linked(
                'pending',
                month,
                true,
                t('{hours} waiting', { hours: formatHours(pending_hours) }),
              )}
            </div>
          )}
        </>
      ),
    },
    {
      header: t('Planned'),
      width: 96,
      isNumeric: true,
      isWideOnly: true,
      cell: ({ month, planned_hours }) =>
        planned_hours ? (
          <FigureLink href={planHref(month)}>{formatHours(planned_hours)}</FigureLink>
        ) : (
          DASH
        ),
    },
    {
      header: t('Approved'),
      width: 96,
      isNumeric: true,
      isWideOnly: cost !== null,
      cell: ({ month, hours }) => linked('hours', month, hours, formatHours(hours)),
    },
    {
      header: t('Not yet approved'),
      width: 130,
      isNumeric: true,
      isWideOnly: true,
      cell: ({ month, pending_hours }) =>
        linked('pending', month, pending_hours, formatHours(pending_hours)),
    },
    {
      header: t('Revenue'),
      isNumeric: true,
      cell: (row) =>
        linked(
          'revenue',
          row.month,
          row.revenue || row.missing.some((kind) => kind !== 'COST_RATE'),
          amountOf(row, 'revenue'),
        ),
    },
    ...(cost === null ? [] : ofFinance),
    {
      header: t('Revenue to come'),
      isNumeric: true,
      isWideOnly: true,
      cell: ({ month, forecast }) =>
        linked(
          'forecast',
          month,
          forecast.revenue || forecast.hours,
          amountOf(forecast, 'revenue'),
        ),
    },
  ];
  return (
    <Table
      label={t('By month')}
      page={{ data: months.map((row) => ({ ...row, id: row.month })) }}
      columns={columns}
    />
  );
}

export function Forecast({
  margin: { at_completion: whole, hours, revenue },
}: {
  margin: Margin;
}): ReactNode {
  const href = useUrlState().hrefWith({ figure: 'forecast' });
  if (whole.hours === hours && whole.revenue === revenue) return null;
  return (
    <section className="panel" aria-label={t('Forecast')}>
      <h2>{t('Forecast')}</h2>
      <p className="muted small">
        {t(
          'The totals once the hours that await approval, the firm plan and later instalments are in.',
        )}
      </p>
      <Properties>
        <Fact label={t('Hours')}>
          <FigureLink href={href}>{formatHours(whole.hours)}</FigureLink>
        </Fact>
        <Fact label={t('Revenue')}>
          <FigureLink href={href}>{amountOf(whole, 'revenue')}</FigureLink>
        </Fact>
        {whole.cost !== null && (
          <>
            <Fact label={t('Cost')}>
              <FigureLink href={href}>{amountOf(whole, 'cost')}</FigureLink>
            </Fact>
            <Fact label={t('Margin')}>
              <FigureLink href={href}>
                <MarginText figures={whole} />
              </FigureLink>
            </Fact>
          </>
        )}
      </Properties>
    </section>
  );
}
