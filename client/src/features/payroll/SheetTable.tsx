import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatMonth } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { formatMoney, withDecimalMark } from '@contract/numbers';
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
import { formatWithWeekday } from '../time-requests/request-words';
import { useTimeRules } from '../time-requests/use-time-rules';
import type { EntryType } from './MemberMonthDrawer';
import type { Sheet } from './queries';

const ROWS_AT_A_TIME = 100;

const TAB_FIGURES: Partial<Record<SheetType, EntryType>> = {
  'day-off': 'DAY_OFF',
  ot: 'OT',
  parking: 'PARKING',
};

type Column = SheetColumn<SummaryRow>;

function formatCell(cell: SheetCell, { kind }: Column): string | null {
  if (typeof cell !== 'number') return cell;
  return kind === 'money' ? formatMoney(cell) : withDecimalMark(cell);
}

/** A phone has room for a few columns, so the totals come straight after the name. */
function rankOnPhone(column: Column): number {
  if (column.key === 'name') return 0;
  return column.kind === 'number' || column.kind === 'money' ? 1 : 2;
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
  const looks = columns.map((column) => ({
    className: classes(
      column.key === 'name' && 'sheet-name',
      column.key === 'warnings' && 'sheet-warnings',
    ),
    'data-kind': column.kind,
    'data-work': column.date && rules.isWorkDay(column.date),
  }));

  const cellOf = (row: Sheet['rows'][number], column: Column): ReactNode => {
    const { key } = column;
    if (key === 'name')
      return (
        <Link className="quiet-link" href={url.hrefWith({ working: row.id })}>
          <PersonName person={row} />
        </Link>
      );
    if (key === 'warnings') return row.warnings.map((each) => <p key={each}>{each}</p>);
    const cell = column.cellOf(row);
    const text = formatCell(cell, column);
    if (column.kind === 'text' || text === null) return text;
    const figure = TAB_FIGURES[type] ?? key ?? 'DAY_OFF';
    // The name leads to the same drawer, so the keyboard need not stop at each figure.
    return (
      <Link
        href={url.hrefWith({ working: row.id, figure })}
        tabIndex={-1}
        className={classes('working-link figure-link', cell === 0 && 'muted')}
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
                <th
                  key={index}
                  scope="col"
                  title={date && formatWithWeekday(date)}
                  {...looks[index]}
                >
                  <Heading text={textOf(header)} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row) => (
              <tr key={row.id}>
                {columns.map((column, index) => (
                  <td key={index} {...looks[index]}>
                    {cellOf(row, column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              {columns.map((column, index) => (
                <td key={index} {...looks[index]}>
                  {formatCell(totals[index] ?? null, column)}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
      {rows.length > shown && (
        <Button variant="ghost" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          {t('Show more: {shown} of {total, number} are shown, and all are in the totals', {
            shown,
            total: rows.length,
          })}
        </Button>
      )}
    </>
  );
}
