import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatMonth } from '@contract/dates';
import { formatMoney } from '@contract/numbers';
import { decidesTime } from '@contract/people';
import type { RequestType } from '@contract/time-requests';
import {
  columnsOfSheet,
  SHEET_TITLES,
  type SheetCell,
  type SheetColumn,
  type SheetType,
  type SummaryRow,
  totalsOfSheet,
} from '@contract/time-sheets';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { useIsNarrow } from '@/lib/use-is-narrow';
import { PersonName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { formatWeekday } from '../time-requests/request-words';
import { useTimeRules } from '../time-requests/use-time-rules';
import type { Sheet } from './queries';

const ROWS_AT_A_TIME = 100;

const SHEET_REQUEST_TYPES: Partial<Record<SheetType, RequestType>> = {
  'day-off': 'DAY_OFF',
  ot: 'OT',
};

const textOf = (cell: SheetCell, { kind }: SheetColumn<SummaryRow>): SheetCell =>
  kind === 'money' && typeof cell === 'number' ? formatMoney(cell) : cell;

/** A phone has room for a few columns, so the totals come straight after the name. */
function rankOnPhone({ header, kind }: SheetColumn<SummaryRow>): number {
  if (header === 'Name') return 0;
  return kind === 'number' || kind === 'money' ? 1 : 2;
}

/** The same columns and totals as the export. */
export function SheetTable({ sheet: { type, month, rows } }: { sheet: Sheet }): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const rules = useTimeRules();
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const exported = columnsOfSheet(type, month, rows);
  const columns = useIsNarrow()
    ? exported.toSorted((a, b) => rankOnPhone(a) - rankOnPhone(b))
    : exported;
  const totals = totalsOfSheet(columns, rows);
  const looks = columns.map(({ header, kind, date }) => ({
    className: header === 'Name' ? 'sheet-name' : undefined,
    'data-kind': kind,
    'data-work': date && rules.isWorkDay(date),
  }));

  const nameOf = (row: Sheet['rows'][number]): ReactNode => {
    if (!decidesTime(me)) return <PersonName person={row} />;
    const filter = {
      member: row.id,
      in: month,
      type: SHEET_REQUEST_TYPES[type],
      status: 'APPROVED',
    };
    return (
      <Link
        href={url.hrefWith({ view: 'requests', from: 'dashboard', ...filter })}
        title={`${row.name}'s requests`}
      >
        <PersonName person={row} />
      </Link>
    );
  };

  return (
    <>
      <section
        className="sheet"
        tabIndex={0}
        aria-label={`${SHEET_TITLES[type]}, ${formatMonth(month)}`}
      >
        <table>
          <thead>
            <tr>
              {columns.map(({ header, date }, index) => (
                <th key={header} scope="col" title={date && formatWeekday(date)} {...looks[index]}>
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row) => (
              <tr key={row.id}>
                {columns.map((column, index) => (
                  <td key={column.header} {...looks[index]}>
                    {column.header === 'Name' ? nameOf(row) : textOf(column.cellOf(row), column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              {columns.map((column, index) => (
                <td key={column.header} {...looks[index]}>
                  {textOf(totals[index] ?? null, column)}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
      {rows.length > shown && (
        <Button variant="ghost" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          Show more: {shown} of {rows.length.toLocaleString('en')} are shown, and all are in the
          totals
        </Button>
      )}
    </>
  );
}
