import { type Day, daysOf, formatShortDay, type Month } from './dates';
import { t } from './message-text';
import { defineMessages, type Message, msg, type Words } from './messages';
import { sumOf } from './numbers';

// The dashboard and its exports are both drawn from these sheets, so the two cannot disagree.

export const SHEET_TYPES = ['day-off', 'ot', 'parking', 'summary'] as const;
export type SheetType = (typeof SHEET_TYPES)[number];

export const SHEET_TITLES: Record<SheetType, Message> = defineMessages('sheetTitle', {
  'day-off': 'Day-off',
  ot: 'Over-time',
  parking: 'Parking',
  summary: 'Summary',
});

export interface RatedOvertime {
  days: Day[];
  total: number;
}

export interface SummaryRow {
  id: string;
  code: string | null;
  name: string;
  work_days: number;
  work_hours: number;
  total_day_off: number;
  billable_day_off: number;
  insured_day_off: number;
  unpaid_day_off: number;
  total_wfh: number;
  total_time_off: number;
  total_ot: number;
  total_one_and_half: RatedOvertime;
  total_double: RatedOvertime;
  total_triple: RatedOvertime | null;
  dates: { date: Day; value: number }[];
  total: number;
  amount: number | null;
  warnings: string[];
}

export type SheetCell = string | number | null;

export interface SheetColumn<Row> {
  header: Words;
  /** Runs in the reader's locale. */
  cellOf: (row: Row) => SheetCell;
  /** Numbers are added up in the last row. */
  kind: 'text' | 'number' | 'money' | 'day';
  /** False for numbers whose sum means nothing, such as rates. */
  isSummed?: boolean;
  /** Shows a number with this many decimals, and with thousands marked. */
  decimals?: number;
  /** For a column that the dashboard treats apart from the others. */
  key?: 'name' | 'warnings' | 'WFH' | 'TIME_OFF' | 'OT' | 'WORK';
  /** For a column that stands for one day. */
  date?: Day;
}

type Column = SheetColumn<SummaryRow>;

const number = (
  header: Words,
  cellOf: (row: SummaryRow) => number,
  key?: Column['key'],
): Column => ({
  header,
  key,
  cellOf,
  kind: 'number',
});

const MEMBER: Column[] = [
  { header: msg('Code'), kind: 'text', cellOf: ({ code }) => code },
  { header: msg('Name'), key: 'name', kind: 'text', cellOf: ({ name }) => name },
];

const dayColumns = (month: Month): Column[] =>
  daysOf(month).map((date) => ({
    date,
    header: date.slice(8),
    kind: 'day',
    cellOf: ({ dates }) => dates.find((each) => each.date === date)?.value ?? null,
  }));

const rateColumns = (
  rate: number,
  ratedIn: (row: SummaryRow) => RatedOvertime | null,
): Column[] => [
  {
    header: msg('x{rate} days', { rate }),
    kind: 'text',
    cellOf: (row) => ratedIn(row)?.days.map(formatShortDay).join(', ') || null,
  },
  number(msg('x{rate} hours', { rate }), (row) => ratedIn(row)?.total ?? 0),
];

const BILLING = [
  number(msg('Billable (company pays)'), (row) => row.billable_day_off),
  number(msg('Insured (social insurance pays)'), (row) => row.insured_day_off),
  number(msg('Unpaid'), (row) => row.unpaid_day_off),
];

const warningColumns = (rows: readonly SummaryRow[]): Column[] =>
  rows.some(({ warnings }) => warnings.length > 0)
    ? [
        {
          header: msg('Warnings'),
          key: 'warnings',
          kind: 'text',
          cellOf: ({ warnings }) => warnings.join('; ') || null,
        },
      ]
    : [];

export function columnsOfSheet(
  type: SheetType,
  month: Month,
  rows: readonly SummaryRow[],
): Column[] {
  switch (type) {
    case 'day-off':
      return [
        ...MEMBER,
        ...dayColumns(month),
        number(msg('Total'), (row) => row.total),
        ...BILLING,
      ];
    case 'parking':
      return [
        ...MEMBER,
        ...dayColumns(month),
        number(msg('Total'), (row) => row.total),
        { header: msg('Amount'), kind: 'money', cellOf: (row) => row.amount },
      ];
    case 'ot':
      return [
        ...MEMBER,
        ...rateColumns(1.5, (row) => row.total_one_and_half),
        ...rateColumns(2, (row) => row.total_double),
        ...(rows.some((row) => row.total_triple?.total)
          ? rateColumns(3, (row) => row.total_triple)
          : []),
        number(msg('Total hours'), (row) => row.total_ot),
        ...warningColumns(rows),
      ];
    case 'summary':
      return [
        ...MEMBER,
        number(msg('Day off'), (row) => row.total_day_off),
        ...BILLING,
        number(msg('WFH'), (row) => row.total_wfh, 'WFH'),
        number(msg('Time-off hours'), (row) => row.total_time_off, 'TIME_OFF'),
        number(msg('OT hours'), (row) => row.total_ot, 'OT'),
        number(msg('Work days'), (row) => row.work_days, 'WORK'),
        number(msg('Work hours'), (row) => row.work_hours, 'WORK'),
        ...warningColumns(rows),
      ];
  }
}

export function totalsOfSheet<Row>(columns: SheetColumn<Row>[], rows: readonly Row[]): SheetCell[] {
  return columns.map(({ kind, cellOf, isSummed = kind !== 'text' }, index) => {
    if (!isSummed) return index === 0 ? t('Total') : null;
    const total = sumOf(rows.map((row) => Number(cellOf(row))));
    return kind === 'day' && total === 0 ? null : total;
  });
}
