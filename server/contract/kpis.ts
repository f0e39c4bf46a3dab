import { type Day, firstDayOf, lastDayOf, monthOf, type Period, shiftDay, weekOf } from './dates';
import { LIMITS } from './limits';
import { defineMessages, type Message } from './messages';
import type { Frequency } from './recurrence';

export const KPI_LOGS_PAGE_SIZE = 100;
export const KPI_REVIEWS_PAGE_SIZE = 50;

export const KPI_MESSAGES = defineMessages('kpi', {
  nameRequired: 'Name is required',
  unitRequired: 'Unit is required',
  targetRequired: 'Target is required',
  target: 'Target must be a number above 0',
  valueRequired: 'Value is required',
  value: 'Value must be a number, 0 or more',
  future: 'A value cannot be logged for a day that has not come',
  stopped: 'This KPI is stopped, so it takes no new values',
  fixedFrequency: 'A KPI that has logs keeps its frequency',
  notAssignee: 'Values are logged only for the assignees of a KPI',
  notManager: "Only a KPI's owner and its assignees' team leader can change it",
  othersValues: "Only those who manage a KPI can write someone else's values",
  rangeReversed: 'End date must not be before the start date',
  rangeTooLong: 'A report may span at most {max} days',
});

/** The week from Monday, or the calendar month, that holds the day. */
export function periodOf(frequency: Frequency, day: Day): Period {
  if (frequency === 'MONTHLY')
    return { start_date: firstDayOf(monthOf(day)), end_date: lastDayOf(monthOf(day)) };
  const { start_date, end_date } = weekOf(day);
  return { start_date, end_date };
}

/** The whole periods that a range touches. */
export function periodsIn(frequency: Frequency, range: Period): Period[] {
  const periods: Period[] = [];
  for (let day = range.start_date; day <= range.end_date;) {
    const period = periodOf(frequency, day);
    periods.push(period);
    day = shiftDay(period.end_date, 1);
  }
  return periods;
}

export function reportRangeProblem({ start_date, end_date }: Period): Message | undefined {
  if (end_date < start_date) return KPI_MESSAGES.rangeReversed;
  return end_date >= shiftDay(start_date, LIMITS.reportDays)
    ? KPI_MESSAGES.rangeTooLong({ max: LIMITS.reportDays })
    : undefined;
}
