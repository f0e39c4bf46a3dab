import { Column } from 'primereact/column';
import { DataTable } from 'primereact/datatable';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Sort } from '@contract/sorting';
import type { Page } from '@/lib/api/types';
import type { Loadable } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { usePaginator } from './Pager';
import { Loaded } from './States';
import { classOfCells, isClickOnRow, sortIconOf, type TableColumn } from './table-parts';

interface TableProps<Row> {
  label: string;
  /** With a `total`, the rows are one page of the server's list. Without, they are the whole list. */
  page: { data: Row[]; total?: number };
  /** Absent for a short table that shows all its rows. */
  pageSize?: number;
  /** Offers these sizes, and keeps the choice in the URL as `size`. */
  pageSizes?: readonly string[];
  columns: TableColumn<Row>[];
  /** The order of the rows. By default, the one that a header has put in the URL as `sort`. */
  sort?: Sort<string>;
  /** A shortcut for the mouse: some cell must hold a real link too. */
  onRowClick?: (row: Row) => void;
}

export function Table<Row extends { id: string }>({
  label,
  page,
  pageSize,
  pageSizes,
  columns,
  sort,
  onRowClick,
}: TableProps<Row>): ReactNode {
  const url = useUrlState();
  const [field, direction] = sort
    ? [sort.field, sort.direction]
    : (url.text('sort')?.split('.') ?? []);
  const { isShown, template, onPageChange, pt, ...paging } = usePaginator(
    page.total ?? page.data.length,
    pageSize,
    pageSizes,
  );
  // PrimeReact shows its empty message only for an empty list, and not for an empty page of one.
  const isPastEnd = page.total === undefined && (paging.first ?? 0) >= page.data.length;
  return (
    <div className="table" data-clickable={!!onRowClick}>
      <DataTable
        unstyled
        value={isPastEnd ? [] : page.data}
        dataKey="id"
        cellMemo={false}
        lazy={page.total !== undefined || isPastEnd}
        paginator={isShown}
        paginatorTemplate={template}
        onPage={onPageChange}
        {...paging}
        sortField={columns.find(({ sortField }) => sortField === field)?.sortField}
        sortOrder={direction === 'DESC' ? -1 : 1}
        sortIcon={sortIconOf}
        onSort={({ sortField, sortOrder }) =>
          url.set({ sort: `${sortField}.${sortOrder === -1 ? 'DESC' : 'ASC'}`, page: null })
        }
        pt={{ table: { 'aria-label': label }, paginator: pt }}
        emptyMessage={t('There is nothing on this page')}
        onRowClick={({ data, originalEvent }) =>
          isClickOnRow(originalEvent) && onRowClick?.(data as Row)
        }
      >
        {columns.map(({ header, cell, width, isWideOnly, isNumeric, sortField }) => {
          const cells = { className: classOfCells({ isWideOnly, isNumeric }) };
          return (
            <Column
              key={header}
              header={header}
              sortable={!!sortField}
              sortField={sortField}
              // PrimeReact prints whatever is no element, so a cell's `false` would show as a word.
              body={(row: Row) => <>{cell(row)}</>}
              style={{ width }}
              pt={{ headerCell: cells, bodyCell: cells }}
            />
          );
        })}
      </DataTable>
    </div>
  );
}

interface LiveTableProps<Row> extends Omit<TableProps<Row>, 'page'> {
  from: Loadable<Page<Row>>;
  /** Shown instead of a table when the list has no rows at all. */
  empty: ReactNode;
}

export function LiveTable<Row extends { id: string }>({
  from,
  empty,
  ...table
}: LiveTableProps<Row>): ReactNode {
  return (
    <Loaded from={from}>
      {(page) => (page.total === 0 ? empty : <Table page={page} {...table} />)}
    </Loaded>
  );
}
