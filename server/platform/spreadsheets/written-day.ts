import { type Day, isDay, shiftDay } from '../../contract/dates';
import type { DateOrder } from '../../contract/imports';
import { foldText } from '../../contract/text';

const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];
const TIME =
  /(?:t|,? )\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)? ?(?:[ap]m|sa|ch)? ?(?:z|utc|[+-]\d{2}:?\d{2})?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu(?=rs|[,. ])|fri|sat|sun)[a-z]*[,. ]+/;
/** Ordinals, and the Vietnamese for day, month and year. */
const FILLERS = /(?<=\d)(?:st|nd|rd|th)\b|\bof\b|ngay|thang|thg|nam/g;
/** Day 0 of a spreadsheet, which shows a date as such a count once its cell has lost its format. */
const SERIAL_EPOCH: Day = '1899-12-30';
const LONGEST = 60;

function monthNumberOf(word: string): string {
  if (/^\d{1,2}$/.test(word)) return word;
  return String(MONTHS.findIndex((month) => word.length >= 3 && month.startsWith(word)) + 1);
}

/** Two digits stand for the latest year that is not after `latestYear`. */
function fullYearOf(year: string, latestYear: number): string {
  if (year.length !== 2) return year;
  return String(latestYear - ((latestYear - Number(year)) % 100));
}

function inOrder(
  [first = '', second = '', third = '']: string[],
  order: DateOrder,
): [year: string, month: string, date: string] {
  if (/^\d{4}$/.test(first)) return [first, second, third];
  const isMonthFirst = /^[a-z]/.test(first) || (order === 'MONTH_FIRST' && /^\d/.test(second));
  return isMonthFirst ? [third, first, second] : [third, second, first];
}

/** A date as people write it. `order` decides where neither a leading year nor a month's name does. */
export function dayWrittenAs(
  written: string,
  latestYear: number,
  order: DateOrder = 'DAY_FIRST',
): Day | undefined {
  if (written.length > LONGEST) return undefined;
  const text = foldText(written).replace(/\s+/g, ' ').replace(TIME, '').replace(WEEKDAY, '');
  if (/^\d{5}(\.\d+)?$/.test(text)) return shiftDay(SERIAL_EPOCH, parseInt(text));

  const compact = /^(\d{4})(\d{2})(\d{2})$/.exec(text)?.slice(1);
  const parts = compact ?? text.replace(FILLERS, ' ').match(/\d+|[a-z]+/g) ?? [];
  if (parts.length !== 3) return undefined;

  const [year, month, date] = inOrder(parts, order);
  const day = [
    fullYearOf(year, latestYear),
    monthNumberOf(month).padStart(2, '0'),
    date.padStart(2, '0'),
  ].join('-');
  return isDay(day) ? day : undefined;
}
