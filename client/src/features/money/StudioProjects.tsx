import { t, textOf } from '@contract/message-text';
import { formatMoney } from '@contract/numbers';
import { MONEY_PATH } from '@contract/pages';
import { OTHER_WORK } from '@contract/planning';
import { BrowseProjects } from '@/features/projects/BrowseProjects';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { ProjectName } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { PageBody, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded } from '@/ui/States';
import { Table } from '@/ui/Table';
import { Wallet } from 'lucide-react';
import { type ReactNode } from 'react';
import { Link } from 'wouter';
import type { TableColumn } from '@/ui/table-parts';
import { MoneyChart } from './MoneyChart';
import { type Figure, MoneyTotals } from './MoneyTotals';
import {
  type MoneyPeriod,
  monthsOf,
  PeriodPicker,
  searchOf,
  usePeriodChoice,
} from './PeriodPicker';
import { amountOf, FigureLink, MarginText } from './money-words';
import { studioMarginsQuery } from './queries';

type Row = Schemas['ProjectMoney'] & { id: string; name: string };

function columnsIn(period: MoneyPeriod): TableColumn<Row>[] {
  const hrefOf = ({ project, is_deleted }: Row, figure?: Figure): string | undefined => {
    if (is_deleted) return figure === 'unpaid' ? `${MONEY_PATH}/statements?status=SENT` : undefined;
    return project
      ? `${paths.project(project.id, 'money')}&${searchOf(period)}${figure ? `&figure=${figure}` : ''}`
      : undefined;
  };
  const column = (
    header: string,
    figure: Figure,
    text: (row: Row) => ReactNode,
    more?: Partial<TableColumn<Row>>,
  ): TableColumn<Row> => ({
    header,
    isNumeric: true,
    isWideOnly: true,
    sortField: figure,
    cell: (row) => <FigureLink href={hrefOf(row, figure)}>{text(row)}</FigureLink>,
    ...more,
  });
  const nameCell = (row: Row): ReactNode => {
    const href = hrefOf(row);
    if (href && row.project)
      return (
        <Link className="row" href={href}>
          <ProjectName project={row.project} />
        </Link>
      );
    return (
      <span
        className="muted"
        title={row.project ? undefined : t('Private projects that you are not in')}
      >
        {row.name} {row.is_deleted && <Chip>{t('Deleted')}</Chip>}
      </span>
    );
  };
  return [
    { header: t('Project'), sortField: 'name', cell: nameCell },
    column(t('Hours'), 'hours', ({ hours }) => formatHours(hours), { width: 96 }),
    column(t('Revenue'), 'revenue', (row) => amountOf(row, 'revenue'), { isWideOnly: false }),
    column(t('Cost'), 'cost', (row) => amountOf(row, 'cost')),
    column(t('Margin'), 'margin', (row) => <MarginText figures={row} />, { isWideOnly: false }),
    column(t('Not yet billed'), 'unbilled', ({ unbilled }) => formatMoney(unbilled)),
    column(t('Not yet paid'), 'unpaid', ({ unpaid }) => formatMoney(unpaid)),
  ];
}

export function StudioProjects(): ReactNode {
  const url = useUrlState();
  const period = usePeriodChoice('YEAR');
  const margins = useLive(studioMarginsQuery(monthsOf(period), useStudio().today), {
    keepsPrevious: true,
  });
  const hrefOf = (figure: Figure): string => url.hrefWith({ sort: `${figure}.DESC` });
  return (
    <>
      <Toolbar>
        <PeriodPicker period={period} offersAll />
      </Toolbar>
      <PageBody>
        <Loaded from={margins}>
          {(studio) =>
            studio.projects.length === 0 ? (
              <EmptyState
                icon={Wallet}
                title={t('No figures in this period')}
                hint={t(
                  "Set a project's billing on its Money tab. Its approved hours then show here.",
                )}
              >
                <BrowseProjects />
              </EmptyState>
            ) : (
              <div className="stack">
                <MoneyTotals figures={studio} hrefOf={hrefOf} />
                <Table
                  label={t('Projects')}
                  columns={columnsIn(period)}
                  page={{
                    data: studio.projects.map((row) => ({
                      ...row,
                      id: row.project?.id ?? '',
                      name: row.project?.name ?? textOf(OTHER_WORK),
                    })),
                  }}
                />
                {studio.months.length > 1 && (
                  <MoneyChart
                    months={studio.months}
                    onPick={(month) => url.set({ span: 'MONTH', in: month })}
                  />
                )}
              </div>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}
