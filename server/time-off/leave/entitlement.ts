import { addDays, differenceInCalendarDays, differenceInYears } from 'date-fns';
import { dateOf, type Day, daysOf, type Month } from '../../contract/dates';
import { endOf, startOf } from '../../contract/employment';
import type { StudioCalendar, WorkCalendar } from '../../contract/work-calendar';

export interface EmployedMonth {
  month: Month;
  work_days: number;
  employed_days: number;
  counts: boolean;
}

export interface Entitlement {
  base_days: number;
  service_years: number;
  seniority_days: number;
  /** Null where the year is not pro-rated. */
  months: EmployedMonth[] | null;
  days: number;
}

const workDaysByStudio = new WeakMap<StudioCalendar, Map<Month, Day[]>>();

/** Remembered, since a table of balances asks the same for every member. */
function workDaysIn(studio: StudioCalendar, month: Month): Day[] {
  const months = workDaysByStudio.get(studio) ?? new Map<Month, Day[]>();
  const days = months.get(month) ?? daysOf(month).filter((day) => studio.isWorkDay(day));
  workDaysByStudio.set(studio, months.set(month, days));
  return days;
}

function employedMonths(calendar: WorkCalendar, year: number): EmployedMonth[] {
  return Array.from({ length: 12 }, (_, index) => {
    const month = `${year}-${String(index + 1).padStart(2, '0')}`;
    const days = workDaysIn(calendar.studio, month);
    const employed_days = days.filter((day) => calendar.isEmployedOn(day)).length;
    const counts =
      days.length > 0 ? employed_days * 2 >= days.length : calendar.isEmployedOn(`${month}-15`);
    return { month, work_days: days.length, employed_days, counts };
  });
}

/** Full years by `until` or the last day. Time away does not count, nor a period without a start. */
function serviceYears({ employment }: WorkCalendar, until: Day): number {
  const periods = employment.items.filter(({ start_date }) => start_date && start_date <= until);
  const [first] = periods;
  if (!first) return 0;
  const days = periods.reduce((sum, period) => {
    const end = endOf(period) < until ? endOf(period) : until;
    return sum + differenceInCalendarDays(dateOf(end), dateOf(startOf(period))) + 1;
  }, 0);
  // From noon, so that a clock change at midnight cannot lose the anniversary.
  const start = dateOf(startOf(first));
  return differenceInYears(addDays(start, days).setHours(12), start);
}

export function entitlementOf(calendar: WorkCalendar, year: number): Entitlement {
  const [first, last] = [`${year}-01-01`, `${year}-12-31`];
  const terms = calendar.studio.termsOn(first);
  const service_years = serviceYears(calendar, last);
  const seniority_days = Math.floor(service_years / terms.seniority_years) * terms.seniority_days;
  const months = terms.prorates_leave ? employedMonths(calendar, year) : null;
  const counted =
    months?.filter(({ counts }) => counts).length ??
    (calendar.isEmployedBetween(first, last) ? 12 : 0);
  const days = Math.round(((terms.day_off_per_year + seniority_days) * counted) / 6) / 2;
  return { base_days: terms.day_off_per_year, service_years, seniority_days, months, days };
}
