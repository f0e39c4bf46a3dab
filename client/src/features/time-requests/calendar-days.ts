import {
  type Day,
  daysBetween,
  firstDayOf,
  lastDayOf,
  mondayOf,
  type Month,
  shiftDay,
  weekOf,
} from '@contract/dates';
import { REQUEST_TYPES } from '@contract/time-requests';
import type { Person, Schemas, TimeRequest } from '@/lib/api/types';

export interface CalendarDay {
  date: Day;
  requests: TimeRequest[];
  birthdays: Person[];
}

/** The whole weeks that hold a month. */
export const spanOf = (month: Month): { start_date: Day; end_date: Day } => ({
  start_date: mondayOf(firstDayOf(month)),
  end_date: weekOf(lastDayOf(month)).end_date,
});

/** Someone born on 29 February has their day on the 28th in other years. */
function isBirthday(date: Day, birthday: string): boolean {
  const isEndOfFebruary = shiftDay(date, 1).endsWith('-03-01');
  return birthday === '02-29' ? isEndOfFebruary : date.endsWith(birthday);
}

/** The viewer's own requests come first in a day, so that a full cell never hides them. */
export function calendarDaysOf(
  month: Month,
  requests: TimeRequest[],
  birthdays: Schemas['Birthday'][],
  viewerId: string,
): CalendarDay[] {
  const { start_date, end_date } = spanOf(month);
  const rankOf = ({ member_id, type }: TimeRequest): number =>
    member_id === viewerId ? -1 : REQUEST_TYPES.indexOf(type);
  return daysBetween(start_date, end_date).map((date) => ({
    date,
    requests: requests
      .filter((request) => request.date === date)
      .sort((a, b) => rankOf(a) - rankOf(b)),
    birthdays: birthdays.filter(({ birthday_day }) => isBirthday(date, birthday_day)),
  }));
}
