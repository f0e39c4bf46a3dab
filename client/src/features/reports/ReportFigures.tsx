import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OTHER_WORK, RESOURCE_PATHS } from '@contract/planning';
import type { ReportedRecords } from '@contract/points';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useUrlState } from '@/lib/url-state';
import { Table, type TableColumn } from '@/ui/Table';
import type { Report } from './queries';
import { recordsHref } from './RecordsDrawer';

type ProjectRow = Schemas['ProjectFigures'] & { id: string };

const onTimeOf = ({ on_time_percent }: Schemas['ProjectFigures'] | Report): string =>
  on_time_percent === null ? 'Nothing due' : `${on_time_percent}%`;

const plansHref = ({ member, weeks }: Report): string =>
  `${RESOURCE_PATHS.teammates}?${new URLSearchParams({ q: member.name, from: weeks[0]?.week_time_id ?? '' })}`;

export function Totals({ report }: { report: Report }): ReactNode {
  const url = useUrlState();
  const cards = [
    ['Allocated', formatHours(report.allocated_hours), plansHref(report)],
    ['Planned', formatHours(report.planned_hours), recordsHref(url, 'planned')],
    ['Completed', formatHours(report.completed_hours), recordsHref(url, 'completed')],
    ['On time', onTimeOf(report), recordsHref(url, 'due')],
    ['Bugs resolved', String(report.resolved_bugs), recordsHref(url, 'bugs')],
    [
      'Points',
      report.points?.toFixed(2) ?? 'None yet',
      url.hrefWith({ history: report.member.id }),
    ],
  ] as const;
  return (
    <div className="report-totals">
      {cards.map(([label, figure, href]) => (
        <Link key={label} href={href} className="panel">
          <span className="muted small">{label}</span>
          <strong>{figure}</strong>
        </Link>
      ))}
    </div>
  );
}

export function ProjectTable({ report }: { report: Report }): ReactNode {
  const url = useUrlState();
  const column = (
    header: string,
    figure: ReportedRecords,
    textOf: (row: ProjectRow) => string,
    isWideOnly = false,
  ): TableColumn<ProjectRow> => ({
    header,
    isNumeric: true,
    isWideOnly,
    cell: (row) =>
      row.project && (
        <Link className="text-link" href={recordsHref(url, figure, { of: row.project.id })}>
          {textOf(row)}
        </Link>
      ),
  });
  const data = report.projects.map((row) => ({ ...row, id: row.project?.id ?? OTHER_WORK }));
  return (
    <Table
      label="Projects"
      page={{ data, total: data.length }}
      pageSize={data.length}
      columns={[
        {
          header: 'Project',
          cell: ({ project }) => project?.name ?? <span className="muted">{OTHER_WORK}</span>,
        },
        {
          header: 'Allocated',
          isNumeric: true,
          isWideOnly: true,
          cell: (row) => formatHours(row.allocated_hours),
        },
        column('Planned', 'planned', (row) => formatHours(row.planned_hours)),
        column('Completed', 'completed', (row) => formatHours(row.completed_hours)),
        column('On time', 'due', onTimeOf, true),
        column('Bugs resolved', 'bugs', (row) => String(row.resolved_bugs), true),
      ]}
    />
  );
}
