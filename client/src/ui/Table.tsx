import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Column } from 'primereact/column';
import { DataTable } from 'primereact/datatable';
import type { ReactNode } from 'react';
import type { Page } from '@/lib/api/types';
import { pageIn, useUrlState } from '@/lib/url-state';
import { IconButton } from './Button';
import './Table.css';

export interface TableColumn<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  width?: number;
  /** Left out on a phone. */
  isWideOnly?: boolean;
}

interface TableProps<Row> {
  label: string;
  page: Page<Row>;
  pageSize: number;
  columns: TableColumn<Row>[];
  /** A shortcut for the mouse: some cell must hold a real link too. */
  onRowClick?: (row: Row) => void;
}

/** One page of a server's list. The page number lives in the address. */
export function Table<Row extends { id: string }>({
  label,
  page,
  pageSize,
  columns,
  onRowClick,
}: TableProps<Row>): ReactNode {
  return (
    <div className="table" data-clickable={!!onRowClick}>
      <DataTable
        unstyled
        value={page.data}
        dataKey="id"
        cellMemo={false}
        pt={{ table: { 'aria-label': label } }}
        emptyMessage="There is nothing on this page"
        onRowClick={({ data, originalEvent }) => {
          if (!(originalEvent.target as Element).closest('a, button')) onRowClick?.(data as Row);
        }}
      >
        {columns.map(({ header, cell, width, isWideOnly }) => {
          const cells = { className: isWideOnly ? 'wide-only' : undefined };
          return (
            <Column
              key={header}
              header={header}
              body={cell}
              style={{ width }}
              pt={{ headerCell: cells, bodyCell: cells }}
            />
          );
        })}
      </DataTable>
      <Pager total={page.total} pageSize={pageSize} />
    </div>
  );
}

function Pager({ total, pageSize }: { total: number; pageSize: number }): ReactNode {
  const url = useUrlState();
  const page = pageIn(url);
  const lastPage = Math.max(1, Math.ceil(total / pageSize));
  if (page === 1 && lastPage === 1) return null;

  return (
    <nav className="pager row" aria-label="Pages">
      <span className="muted small push-right">
        Page {page} of {lastPage} · {total.toLocaleString('en')} in all
      </span>
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        disabled={page === 1}
        onClick={() => url.set({ page: String(Math.min(page - 1, lastPage)) })}
      />
      <IconButton
        icon={ChevronRight}
        label="Next page"
        disabled={page >= lastPage}
        onClick={() => url.set({ page: String(page + 1) })}
      />
    </nav>
  );
}

/** A row's name, with a quieter line under it. */
export function TitleCell({
  icon,
  note,
  children,
}: {
  icon: ReactNode;
  note: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="title-cell row">
      {icon}
      <div className="truncate">
        <div className="title-cell-name row">{children}</div>
        <div className="truncate muted small">{note}</div>
      </div>
    </div>
  );
}
