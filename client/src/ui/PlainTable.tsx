import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { t } from '@contract/message-text';
import type { Sort } from '@contract/sorting';
import type { Page } from '@/lib/api/types';
import { useUrlState } from '@/lib/url-state';
import { usePageControls } from './page-controls';
import { classOfCells, isClickOnRow, sortIconOf, type TableColumn } from './table-parts';

interface PlainTableProps<Row> {
  label: string;
  /** One page of the server's list, in the order of `sort`. */
  page: Page<Row>;
  pageSize: number;
  columns: TableColumn<Row>[];
  sort: Sort<string>;
  /** A shortcut for the mouse: some cell must hold a real link too. */
  onRowClick: (row: Row) => void;
}

function Header({ column, sort }: { column: TableColumn<never>; sort: Sort<string> }): ReactNode {
  const url = useUrlState();
  const { header, width, sortField } = column;
  const cell = { className: classOfCells(column), style: { width }, role: 'columnheader' };
  if (!sortField) return <th {...cell}>{header}</th>;

  const sortOrder = sort.field === sortField ? { ASC: 1, DESC: -1 }[sort.direction] : 0;
  const turn = (): void =>
    url.set({ sort: `${sortField}.${sortOrder === 1 ? 'DESC' : 'ASC'}`, page: null });
  return (
    <th
      {...cell}
      tabIndex={0}
      aria-sort={(['descending', 'none', 'ascending'] as const)[sortOrder + 1]}
      onClick={turn}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        turn();
      }}
    >
      {header}
      {sortIconOf({ sortOrder })}
    </th>
  );
}

/** `Table` without PrimeReact, whose 100 kB a page that people open all day should not wait for. */
export function PlainTable<Row extends { id: string }>(props: PlainTableProps<Row>): ReactNode {
  const { label, page, pageSize, columns, sort, onRowClick } = props;
  const controls = usePageControls(page.total, pageSize);
  // As PrimeReact does, it leaves a page past the end when the total changes.
  const firstTotal = useRef(page.total);
  const leaveIfPastEnd = useEffectEvent(() => {
    const lastPage = Math.ceil(page.total / pageSize);
    if (page.total !== firstTotal.current && controls.page > lastPage) controls.goTo(lastPage);
  });
  useEffect(() => leaveIfPastEnd(), [page.total]);
  return (
    <div className="table" data-clickable={page.data.length > 0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <Header key={column.header} column={column} sort={sort} />
            ))}
          </tr>
        </thead>
        <tbody>
          {page.data.map((row) => (
            <tr key={row.id} onClick={(event) => isClickOnRow(event) && onRowClick(row)}>
              {columns.map((column) => (
                <td key={column.header} className={classOfCells(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
          {page.data.length === 0 && (
            <tr>
              <td colSpan={columns.length}>{t('There is nothing on this page')}</td>
            </tr>
          )}
        </tbody>
      </table>
      {(controls.page > 1 || page.total > pageSize) && (
        <div {...controls.bar}>
          {controls.report}
          {controls.previous}
          {controls.next}
        </div>
      )}
    </div>
  );
}
