import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatMonth } from '@contract/dates';
import { formatMoney } from '@contract/numbers';
import {
  columnsOfSheet,
  SHEET_TITLES,
  type SheetCell,
  type SheetColumn,
  type SheetType,
  type SummaryRow,
  totalsOfSheet,
} from '@contract/time-sheets';
import { classes } from '@/lib/format';
import { useUrlState } from '@/lib/url-state';
import { useIsNarrow } from '@/lib/use-is-narrow';
import { PersonName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { formatWeekday } from '../time-requests/request-words';
import { useTimeRules } from '../time-requests/use-time-rules';
import type { EntryType } from './MemberMonthDrawer';
import type { Sheet } from './queries';

const ROWS_AT_A_TIME = 100;

const TAB_FIGURES: Partial<Record<SheetType, EntryType>> = {
  'day-off': 'DAY_OFF',
  ot: 'OT',
  parking: 'PARKING',
};

/** The summary's other figures are of days off. */
const SUMMARY_FIGURES: Partial<Record<string, EntryType>> = {
  WFH: 'WFH',
  'Time-off hours': 'TIME_OFF',
  'OT hours': 'OT',
  'Work days': 'WORK',
  'Work hours': 'WORK',
};

const COLUMN_CLASSES: Partial<Record<string, string>> = {
  Name: 'sheet-name',
  Warnings: 'sheet-warnings',
};

const textOf = (cell: SheetCell, { kind }: SheetColumn<SummaryRow>): SheetCell =>
  kind === 'money' && typeof cell === 'number' ? formatMoney(cell) : cell;

/** A phone has room for a few columns, so the totals come straight after the name. */
function rankOnPhone({ header, kind }: SheetColumn<SummaryRow>): number {
  if (header === 'Name') return 0;
  return kind === 'number' || kind === 'money' ? 1 : 2;
}

/** "Billable (company pays)" takes two lines, which keeps its column narrow. */
function Heading({ text }: { text: string }): ReactNode {
  const [name, note] = text.split(/ (?=\()/);
  return (
    <>
      {name} {note && <span className="sheet-note">{note}</span>}
    </>
  );
}

/** The same columns and totals as the export. */
export function SheetTable({ sheet: { type, month, rows } }: { sheet: Sheet }): ReactNode {
  const url = useUrlState();
  const rules = useTimeRules();
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const exported = columnsOfSheet(type, month, rows);
  const columns = useIsNarrow()
    ? exported.toSorted((a, b) => rankOnPhone(a) - rankOnPhone(b))
    : exported;
  const totals = totalsOfSheet(columns, rows);
  const looks = columns.map(({ header, kind, date }) => ({
    className: COLUMN_CLASSES[header],
    'data-kind': kind,
    'data-work': date && rules.isWorkDay(date),
  }));

  const cellOf = (row: Sheet['rows'][number], column: SheetColumn<SummaryRow>): ReactNode => {
    const { header, kind } = column;
    if (header === 'Name')
      return (
        <Link className="quiet-link" href={url.hrefWith({ working: row.id })}>
          <PersonName person={row} />
        </Link>
      );
    if (header === 'Warnings') return row.warnings.map((each) => <p key={each}>{each}</p>);
    const text = textOf(column.cellOf(row), column);
    if (kind === 'text' || text === null) return text;
    const figure = TAB_FIGURES[type] ?? SUMMARY_FIGURES[header] ?? 'DAY_OFF';
    // The name leads to the same drawer, so the keyboard need not stop at each figure.
    return (
      <Link
        href={url.hrefWith({ working: row.id, figure })}
        tabIndex={-1}
        className={classes('working-link figure-link', text === 0 && 'muted')}
      >
        {text}
      </Link>
    );
  };

  return (
    <>
      <section
        className="sheet framed"
        tabIndex={0}
        aria-label={`${textOf(SHEET_TITLES[type])}, ${formatMonth(month)}`}
      >
        <table>
          <thead>
            <tr>
              {columns.map(({ header, date }, index) => (
                <th key={header} scope="col" title={date && formatWeekday(date)} {...looks[index]}>
                  <Heading text={header} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row) => (
              <tr key={row.id}>
                {columns.map((column, index) => (
                  <td key={column.header} {...looks[index]}>
                    {cellOf(row, column)}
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
