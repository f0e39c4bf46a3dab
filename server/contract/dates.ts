import { TZDate } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { differenceInCalendarISOWeeks } from 'date-fns/differenceInCalendarISOWeeks';
import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { parseISO } from 'date-fns/parseISO';
import { startOfISOWeek } from 'date-fns/startOfISOWeek';

/** A calendar day, `YYYY-MM-DD`. It has no time zone, and such strings sort by date. */
export type Day = string;

export interface Week {
  /** The week's Monday. */
  id: Day;
  label: string;
  start_date: Day;
  end_date: Day;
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

export const formatDay = (day: Day): string => lightFormat(dateOf(day), 'dd/MM/yyyy');
export const formatShortDay = (day: Day): string => lightFormat(dateOf(day), 'dd/MM');

export function formatInstant(instant: string, timeZone: string): string {
  return lightFormat(new TZDate(instant, timeZone), 'HH:mm - dd/MM/yy');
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
