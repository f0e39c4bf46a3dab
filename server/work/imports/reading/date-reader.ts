import { type Day, dayIn, isDay, yearOf } from '../../../contract/dates';
import type { DateOrder } from '../../../contract/imports';
import { t } from '../../../contract/message-text';
import type { Words } from '../../../contract/messages';
import { quoted, refusal } from '../../../platform/spreadsheets/cells';
import { dayWrittenAs } from '../../../platform/spreadsheets/written-day';
import type { WorkFile } from '../formats/work-file';
import { IMPORT_ERRORS } from '../import.messages';
import type { Lookups } from './lookups';

const DATE_FIELDS = ['deadline', 'week', 'created_on', 'completed_on'] as const;
/** How far ahead a date with a two-digit year may lie. */
const YEARS_AHEAD = 20;
const STARTS_WITH_TWO_NUMBERS = /^\D*\d{1,2}[./ -]+\d{1,2}[./ -]/;
const INSTANT = /^\d{4}-\d{2}-\d{2}[T ][\d:.]+(Z|[+-]\d{2}:?\d{2})$/;

/** Reads all of a file's dates one way round. */
export class DateReader {
  /** The first that can be read both ways. */
  readonly ambiguous: string | undefined;
  /** Nothing while a person must choose. */
  readonly order: DateOrder | undefined;
  readonly warnings: string[] = [];
  private readonly latestYear: number;

  constructor(
    { rows, format }: WorkFile,
    chosen: DateOrder | undefined,
    private readonly lookups: Lookups,
  ) {
    this.latestYear = yearOf(lookups.today) + YEARS_AHEAD;
    const written = new Set(
      rows.flatMap(({ cells }) => DATE_FIELDS.map((key) => cells[key] ?? '')),
    );
    const candidates = [...written]
      .filter((cell) => STARTS_WITH_TWO_NUMBERS.test(cell))
      .map((cell) => ({
        cell,
        DAY_FIRST: dayWrittenAs(cell, this.latestYear, 'DAY_FIRST'),
        MONTH_FIRST: dayWrittenAs(cell, this.latestYear, 'MONTH_FIRST'),
      }));
    this.ambiguous = candidates.find(
      ({ DAY_FIRST, MONTH_FIRST }) => DAY_FIRST && MONTH_FIRST && DAY_FIRST !== MONTH_FIRST,
    )?.cell;

    const provesDay = candidates.some(({ DAY_FIRST, MONTH_FIRST }) => DAY_FIRST && !MONTH_FIRST);
    const provesMonth = candidates.some(({ DAY_FIRST, MONTH_FIRST }) => MONTH_FIRST && !DAY_FIRST);
    // People write dates as Weekline shows them. In a tool's export, a spreadsheet has rewritten them.
    const assumed = format === 'SHEET' || !this.ambiguous ? 'DAY_FIRST' : undefined;
    this.order = chosen ?? (provesDay ? 'DAY_FIRST' : provesMonth ? 'MONTH_FIRST' : assumed);
    if (this.ambiguous && this.order && !chosen && !provesDay)
      this.warnings.push(
        t('Dates such as {date} are read {order, select, MONTH_FIRST {month} other {day}} first.', {
          date: quoted(this.ambiguous),
          order: this.order,
        }),
      );
  }

  read(label: Words, cell: string): Day {
    const instant = INSTANT.test(cell) && isDay(cell.slice(0, 10)) ? Date.parse(cell) : NaN;
    const day = Number.isNaN(instant)
      ? dayWrittenAs(cell, this.latestYear, this.order)
      : dayIn(this.lookups.timeZone, new Date(instant));
    const params = { label, cell: quoted(cell) };
    if (!day) throw refusal(IMPORT_ERRORS.notDate({ ...params, order: this.order ?? 'DAY_FIRST' }));
    if (!isDay(day)) throw refusal(IMPORT_ERRORS.dateOutOfRange(params));
    const needsOrder = !this.order && Number.isNaN(instant);
    if (needsOrder && day !== dayWrittenAs(cell, this.latestYear, 'MONTH_FIRST'))
      throw refusal(IMPORT_ERRORS.ambiguousDate(params));
    return day;
  }
}
