import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t, textOf } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import { OTHER_WORK } from '@contract/planning';
import type { ReportedRecords } from '@contract/points';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useUrlState } from '@/lib/url-state';
import { Table } from '@/ui/Table';
import type { TableColumn } from '@/ui/table-parts';
import type { Report } from './queries';
import { recordsHref } from './RecordsDrawer';
import { plansHref } from './Totals';

type Row = Schemas['ProjectFigures'] & { id: string };

interface FigureColumn {
  header: string;
  /** Without one, it opens the resource plan. */
  figure?: ReportedRecords;
  /** False where no record is behind it. */
  format: (row: Row) => string | false;
  isWideOnly?: boolean;
}

const FIGURES: FigureColumn[] = [
  {
    header: t('Allocated'),
    isWideOnly: true,
    format: (row) => row.allocated_hours > 0 && formatHours(row.allocated_hours),
  },
  {
    header: t('Planned'),
    figure: 'planned',
    format: (row) => row.planned_tasks + row.planned_bugs > 0 && formatHours(row.planned_hours),
  },
  {
    header: t('Completed'),
    figure: 'completed',
    format: (row) =>
      row.completed_tasks + row.resolved_bugs > 0 && formatHours(row.completed_hours),
  },
  {
    header: t('On time'),
    figure: 'due',
    isWideOnly: true,
    format: (row) => row.on_time_percent !== null && `${formatNumber(row.on_time_percent)}%`,
  },
  {
    header: t('Bugs resolved'),
    figure: 'bugs',
    isWideOnly: true,
    format: (row) => row.resolved_bugs > 0 && String(row.resolved_bugs),
  },
];

const PROJECT: TableColumn<Row> = {
  header: t('Project'),
  cell: ({ project }) => (
    <span className={project ? 'title-cell-name' : 'muted'}>
      {project?.name ?? textOf(OTHER_WORK)}
    </span>
  ),
};

export function ProjectTable({ report }: { report: Report }): ReactNode {
  const url = useUrlState();
  const columnOf = ({ figure, format, ...column }: FigureColumn): TableColumn<Row> => ({
    ...column,
    width: column.isWideOnly ? 120 : 100,
    isNumeric: true,
    cell: (row) => {
      const text = format(row);
      if (!text) return <span className="muted">–</span>;
      const href = figure ? recordsHref(url, figure, { project: row.id }) : plansHref(report);
      return (
        <Link className="figure-link" href={href}>
          {text}
        </Link>
      );
    },
  });
  const data = report.projects.map((row) => ({ ...row, id: row.project?.id ?? 'other' }));
  return (
    <Table label={t('Projects')} page={{ data }} columns={[PROJECT, ...FIGURES.map(columnOf)]} />
  );
}
