import { TZDate } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { addMonths } from 'date-fns/addMonths';
import { differenceInCalendarISOWeeks } from 'date-fns/differenceInCalendarISOWeeks';
import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { parseISO } from 'date-fns/parseISO';
import { startOfISOWeek } from 'date-fns/startOfISOWeek';
import { activeLocale } from './locale';

/** A calendar day, `YYYY-MM-DD`. It has no time zone, and such strings sort by date. */
export type Day = string;

/** Both ends are included. */
export interface Period {
  start_date: Day;
  end_date: Day;
}

export interface Week extends Period {
  /** The week's Monday. */
  id: Day;
  label: string;
}

export const DEFAULT_TIME_ZONE = 'Asia/Ho_Chi_Minh';
export const FIRST_DAY: Day = '1900-01-01';
export const LAST_DAY: Day = '2200-12-28';

/** Local midnight of the day. Only `dayOf` may read it back, so the process's zone cancels out. */
export const dateOf = (day: Day): Date => parseISO(day);
export const dayOf = (date: Date): Day => lightFormat(date, 'yyyy-MM-dd');

export function isDay(value: unknown): value is Day {
  if (typeof value !== 'string' || !/^\d{4}-\d{2}-\d{2}$/.test(value)) return false;
  return value >= FIRST_DAY && value <= LAST_DAY && isValid(dateOf(value));
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const dayIn = (timeZone: string, instant: Date): Day => dayOf(new TZDate(instant, timeZone));
export const shiftDay = (day: Day, days: number): Day => dayOf(addDays(dateOf(day), days));
export const shiftWeek = (day: Day, weeks: number): Day => shiftDay(day, weeks * 7);
export const mondayOf = (day: Day): Day => dayOf(startOfISOWeek(dateOf(day)));
export const isWeekId = (value: unknown): value is Day => isDay(value) && mondayOf(value) === value;

/** `YYYY-MM`. */
export type Month = string;

export const isMonth = (value: unknown): value is Month =>
  typeof value === 'string' && isDay(`${value}-01`);
export const yearOf = (day: Day): number => Number(day.slice(0, 4));
export const monthOf = (day: Day): Month => day.slice(0, 7);
export const firstDayOf = (month: Month): Day => `${month}-01`;
export const shiftMonth = (month: Month, months: number): Month =>
  monthOf(dayOf(addMonths(dateOf(firstDayOf(month)), months)));
export const lastDayOf = (month: Month): Day => shiftDay(firstDayOf(shiftMonth(month, 1)), -1);
export const daysOf = (month: Month): Day[] => daysBetween(firstDayOf(month), lastDayOf(month));

/** 1 for Monday to 7 for Sunday. */
export const weekdayOf = (day: Day): number => dateOf(day).getDay() || 7;

/** Both ends are included. */
export function daysBetween(start: Day, end: Day): Day[] {
  const days: Day[] = [];
  for (let day = start; day <= end; day = shiftDay(day, 1)) days.push(day);
  return days;
}

/** A day and a time of day in the studio, `YYYY-MM-DD HH:mm`. Such strings sort by time. */
export type Moment = string;

export const momentOf = (day: Day, time: string): Moment => `${day} ${time}`;
export const momentIn = (timeZone: string, instant: Date): Moment =>
  lightFormat(new TZDate(instant, timeZone), 'yyyy-MM-dd HH:mm');

/** The instant at which a time zone's clocks show this day and `HH:mm`. */
export function instantIn(timeZone: string, day: Day, time: string): Date {
  const date = dateOf(day);
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return new Date(
    +new TZDate(date.getFullYear(), date.getMonth(), date.getDate(), hours, minutes, timeZone),
  );
}

export const startOfDayIn = (timeZone: string, day: Day): Date => instantIn(timeZone, day, '00:00');

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** With the active language's names. British, for English with the day first. */
export function formatWithNames(day: Day, options: Intl.DateTimeFormatOptions): string {
  const { language } = activeLocale();
  const key = language + JSON.stringify(options);
  const format =
    dateFormats.get(key) ??
    new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, options);
  dateFormats.set(key, format);
  return format.format(dateOf(day));
}

const hasMonthNames = (): boolean => activeLocale().dateStyle === 'MONTH_NAMES';

/** "December 2026", or "tháng 12 năm 2026", which needs a capital if it stands alone. */
export const formatMonth = (month: Month): string =>
  formatWithNames(firstDayOf(month), { month: 'long', year: 'numeric' });

export const formatDay = (day: Day): string =>
  hasMonthNames()
    ? formatWithNames(day, { day: 'numeric', month: 'short', year: 'numeric' })
    : lightFormat(dateOf(day), 'dd/MM/yyyy');

export const formatShortDay = (day: Day): string =>
  hasMonthNames()
    ? formatWithNames(day, { day: 'numeric', month: 'short' })
    : lightFormat(dateOf(day), 'dd/MM');

const A_SUNDAY: Day = '2023-12-31';

/** 1 for Monday. Sunday is 7, or 0. */
export const formatWeekday = (
  weekday: number,
  width: 'long' | 'short' | 'narrow' = 'long',
): string => formatWithNames(shiftDay(A_SUNDAY, weekday), { weekday: width });

/** "Mon, Wed, Fri" for 1, 3 and 5. */
export const formatWeekdays = (weekdays: readonly number[]): string =>
  weekdays
    .toSorted()
    .map((weekday) => formatWeekday(weekday, 'short'))
    .join(', ');

export function formatInstant(instant: string, timeZone: string): string {
  const date = new TZDate(instant, timeZone);
  const day = hasMonthNames() ? formatDay(dayOf(date)) : lightFormat(date, 'dd/MM/yy');
  return `${lightFormat(date, 'HH:mm')} - ${day}`;
}

export function weekOf(day: Day): Week {
  const monday = mondayOf(day);
  const sunday = shiftDay(monday, 6);
  return {
    id: monday,
    label: `${formatShortDay(monday)} - ${formatShortDay(sunday)}`,
    start_date: monday,
    end_date: sunday,
  };
}

/** 1 for the week that holds `start`, 2 for the next; 0 or less before it. */
export function weekOrder(start: Day, day: Day): number {
  return differenceInCalendarISOWeeks(dateOf(day), dateOf(start)) + 1;
}

export function weeksFrom(day: Day, count: number): Week[] {
  return Array.from({ length: count }, (_, index) => weekOf(shiftWeek(day, index)));
}
