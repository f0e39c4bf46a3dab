import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import { classes } from '@/lib/format';
import './Table.css';

export interface TableColumn<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  width?: number;
  /** Left out on a phone. */
  isWideOnly?: boolean;
  isNumeric?: boolean;
  /** Makes the header sort: by this field of the rows or, in a server's list, by this `sort_by`. */
  sortField?: string;
}

export function sortIconOf({ sortOrder }: { sortOrder?: number | null }): ReactNode {
  if (!sortOrder) return <ChevronsUpDown aria-hidden />;
  return sortOrder > 0 ? <ArrowUp aria-hidden /> : <ArrowDown aria-hidden />;
}

export const classOfCells = ({
  isWideOnly,
  isNumeric,
}: Pick<TableColumn<never>, 'isWideOnly' | 'isNumeric'>): string =>
  classes(isWideOnly && 'wide-only', isNumeric && 'numeric');

/** React also bubbles the clicks in a dialog that a cell has opened. */
export function isClickOnRow(event: SyntheticEvent): boolean {
  const target = event.target as Element;
  return !!target.closest('tr') && !target.closest('a, button');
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
