import { firstDayOf, lastDayOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { sumOf } from '@contract/numbers';
import { loadPercentOf } from '@contract/planning';
import { EntriesDrawer } from '@/features/timesheets/EntriesDrawer';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { PageBody, Toolbar } from '@/ui/Page';
import { Progress } from '@/ui/Progress';
import { EmptyState, Loaded } from '@/ui/States';
import { Table } from '@/ui/Table';
import { Gauge } from 'lucide-react';
import { type ReactNode } from 'react';
import type { TableColumn } from '@/ui/table-parts';
import { type MoneyPeriod, monthsOf, PeriodPicker, usePeriodChoice } from './PeriodPicker';
import { FigureLink, formatPercent } from './money-words';
import { utilisationQuery } from './queries';

type Row = Schemas['Utilisation'];

export function StudioUtilisation(): ReactNode {
  const url = useUrlState();
  const chosen = usePeriodChoice('MONTH');
  const period: MoneyPeriod = chosen.span === 'ALL' ? { ...chosen, span: 'YEAR' } : chosen;
  const { start_month = period.month, end_month = period.month } = monthsOf(period);
  const rows = useLive(utilisationQuery({ start_month, end_month }, useStudio().today), {
    keepsPrevious: true,
  });
  const opened = rows.data?.find(({ id }) => id === url.text('member'));
  const isBillable = url.text('figure') === 'billable';
  const hoursLink = (row: Row, figure: string, hours: number): ReactNode => (
    <FigureLink href={hours > 0 && url.hrefWith({ member: row.id, figure })}>
      {formatHours(hours)}
    </FigureLink>
  );

  const columns: TableColumn<Row>[] = [
    { header: t('Member'), sortField: 'name', cell: (person) => <PersonName person={person} /> },
    {
      header: t('Capacity'),
      width: 110,
      isNumeric: true,
      isWideOnly: true,
      sortField: 'capacity',
      cell: ({ capacity }) => formatHours(capacity),
    },
    {
      header: t('Approved'),
      width: 110,
      isNumeric: true,
      isWideOnly: true,
      sortField: 'hours',
      cell: (row) => hoursLink(row, 'hours', row.hours),
    },
    {
      header: t('Billable'),
      width: 96,
      isNumeric: true,
      sortField: 'billable_hours',
      cell: (row) => hoursLink(row, 'billable', row.billable_hours),
    },
    {
      header: t('Utilisation'),
      sortField: 'percent',
      cell: ({ name, percent }) =>
        percent === null ? (
          <span className="muted">{t('No capacity')}</span>
        ) : (
          <div className="utilisation">
            <Progress label={name} done={Math.min(percent, 100)} total={100} tone="brand" />
            {formatPercent(percent)}
          </div>
        ),
    },
  ];

  const summaryOf = (data: Row[]): string => {
    const [billable, capacity] = [
      sumOf(data.map((row) => row.billable_hours)),
      sumOf(data.map((row) => row.capacity)),
    ];
    return t(
      '{percent} in all: {billable} approved and billable, of {capacity} that could be worked up to today.',
      {
        percent: formatPercent(loadPercentOf(billable, capacity) ?? 0),
        billable: formatHours(billable),
        capacity: formatHours(capacity),
      },
    );
  };

  return (
    <>
      <Toolbar>
        <PeriodPicker period={period} />
      </Toolbar>
      <PageBody>
        <Loaded from={rows}>
          {(data) =>
            data.length === 0 ? (
              <EmptyState
                icon={Gauge}
                title={t('No hours in this period')}
                hint={t(
                  'People show here once they are planned in a project that tracks time, or have approved hours.',
                )}
              />
            ) : (
              <div className="stack">
                <p>{summaryOf(data)}</p>
                <Table label={t('Utilisation')} columns={columns} page={{ data }} />
              </div>
            )
          }
        </Loaded>
      </PageBody>
      {opened && (
        <EntriesDrawer
          label={opened.name}
          filter={{
            member_id: opened.id,
            start_date: firstDayOf(start_month),
            end_date: lastDayOf(end_month),
            is_approved: true,
            is_billable: isBillable || undefined,
          }}
          onClose={() => url.set({ member: null, figure: null }, { replace: true })}
        />
      )}
    </>
  );
}
