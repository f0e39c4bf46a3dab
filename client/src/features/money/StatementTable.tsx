import { formatCurrency, statementTitleOf } from '@contract/billing';
import { formatDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { statementPath } from '@contract/pages';
import type { QueryOf } from '@/lib/api/requests';
import type { Schemas } from '@/lib/api/types';
import { usePaged } from '@/lib/live/hooks';
import { ProjectName } from '@/ui/Avatar';
import { LoadedList } from '@/ui/LoadedList';
import { Table } from '@/ui/Table';
import { useLocation, Link } from 'wouter';
import { type ReactNode } from 'react';
import type { TableColumn } from '@/ui/table-parts';
import { StatementChip } from './money-words';
import { statementsQuery } from './queries';

type Summary = Schemas['StatementSummary'];

export function StatementTable({
  filter,
  empty,
}: {
  filter: QueryOf<'/v1/statements'>;
  empty: ReactNode;
}): ReactNode {
  const [, navigate] = useLocation();
  const project: TableColumn<Summary> = {
    header: t('Project'),
    cell: (row) => <ProjectName project={row.project} />,
  };
  const columns: TableColumn<Summary>[] = [
    {
      header: t('No.'),
      width: 64,
      cell: ({ id, number }) => (
        <Link
          className="text-link"
          aria-label={textOf(statementTitleOf({ number }))}
          href={statementPath(id)}
        >
          {number ?? t('Draft')}
        </Link>
      ),
    },
    ...(filter.project_id ? [] : [project]),
    {
      header: t('Up to'),
      width: 108,
      isWideOnly: true,
      cell: ({ end_date }) => formatDay(end_date),
    },
    {
      header: t('Total'),
      isNumeric: true,
      cell: ({ total, currency }) => formatCurrency(total, currency),
    },
    { header: t('Status'), width: 116, cell: ({ status }) => <StatementChip status={status} /> },
  ];
  return (
    <LoadedList from={usePaged(statementsQuery(filter))} empty={empty}>
      {(data) => (
        <Table
          label={t('Statements')}
          page={{ data }}
          columns={columns}
          onRowClick={({ id }) => navigate(statementPath(id))}
        />
      )}
    </LoadedList>
  );
}
