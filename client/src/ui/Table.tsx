import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Column } from 'primereact/column';
import { DataTable } from 'primereact/datatable';
import type { ReactNode } from 'react';
import { classes } from '@/lib/format';
import { pageIn, useUrlState } from '@/lib/url-state';
import { IconButton } from './Button';
import { Tabs } from './Tabs';
import './Table.css';

export interface TableColumn<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  width?: number;
  /** Left out on a phone. */
  isWideOnly?: boolean;
  isNumeric?: boolean;
}

interface TableProps<Row> {
  label: string;
  page: { data: Row[]; total?: number };
  /** Absent for a short table that shows all its rows. */
  pageSize?: number;
  /** Offers these sizes, and keeps the choice in the address as `size`. */
  pageSizes?: readonly string[];
  columns: TableColumn<Row>[];
  /** A shortcut for the mouse: some cell must hold a real link too. */
  onRowClick?: (row: Row) => void;
}

/** One page of a server's list. The page number lives in the address. */
export function Table<Row extends { id: string }>({
  label,
  page,
  pageSize,
  pageSizes,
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
          // React also bubbles the clicks in a dialog that a cell has opened.
          const target = originalEvent.target as Element;
          if (target.closest('tr') && !target.closest('a, button')) onRowClick?.(data as Row);
        }}
      >
        {columns.map(({ header, cell, width, isWideOnly, isNumeric }) => {
          const cells = { className: classes(isWideOnly && 'wide-only', isNumeric && 'numeric') };
          return (
            <Column
              key={header}
              header={header}
              // PrimeReact prints whatever is no element, so a cell's `false` would show as a word.
              body={(row: Row) => <>{cell(row)}</>}
              style={{ width }}
              pt={{ headerCell: cells, bodyCell: cells }}
            />
          );
        })}
      </DataTable>
      {pageSize && <Pager total={page.total ?? 0} pageSize={pageSize} pageSizes={pageSizes} />}
    </div>
  );
}

type PagerProps = Pick<TableProps<unknown>, 'pageSizes'> & { total: number; pageSize: number };

export function Pager({ total, pageSize, pageSizes }: PagerProps): ReactNode {
  const url = useUrlState();
  const page = pageIn(url);
  const lastPage = Math.max(1, Math.ceil(total / pageSize));
  if (page === 1 && total <= Number(pageSizes?.[0] ?? pageSize)) return null;

  return (
    <nav className="pager row" aria-label="Pages" data-repeats>
      {pageSizes && (
        <Tabs
          variant="segments"
          label="Rows on a page"
          tabs={pageSizes.map((size) => ({ value: size, label: size }))}
          value={String(pageSize)}
          onChange={(size) => url.set({ size, page: null })}
        />
      )}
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
