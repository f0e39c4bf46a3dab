import { type Day, FIRST_DAY, formatDay, LAST_DAY } from './dates';
import { defineMessages, type Message } from './messages';
import { compareKeys } from './text';

/** Both ends are included, and null is open. */
export interface EmploymentPeriod {
  start_date: Day | null;
  end_date: Day | null;
  /** A part-timer's own. Null follows the studio. */
  work_days: number[] | null;
  work_hours: number | null;
}

export interface ParkingEnrolment {
  effective_from: Day;
  has_parking: boolean;
}

/** Both lists are in order of date. */
export interface Employment {
  items: EmploymentPeriod[];
  parking: ParkingEnrolment[];
}

export const NO_EMPLOYMENT: Employment = { items: [], parking: [] };

/** Among what someone holds when they are offboarded. */
export const FUTURE_REQUEST_NOUN = 'future time request';

type Dates = Pick<EmploymentPeriod, 'start_date' | 'end_date'>;

export const startOf = ({ start_date }: Dates): Day => start_date ?? FIRST_DAY;
export const endOf = ({ end_date }: Dates): Day => end_date ?? LAST_DAY;

export const sortPeriods = <Item extends Dates>(periods: readonly Item[]): Item[] =>
  [...periods].sort((a, b) => compareKeys(startOf(a), startOf(b)));

export const hasParkingOn = (parking: readonly ParkingEnrolment[], day: Day): boolean =>
  parking.filter(({ effective_from }) => effective_from <= day).pop()?.has_parking ?? false;

/** "01/03/2019 - 04/12/2026", "from 21/12/2026", "until 04/12/2026" or "no dates". */
export function formatPeriod({ start_date, end_date }: Dates): string {
  if (start_date && end_date) return `${formatDay(start_date)} - ${formatDay(end_date)}`;
  if (start_date) return `from ${formatDay(start_date)}`;
  return end_date ? `until ${formatDay(end_date)}` : 'no dates';
}

export const PERIOD_ERRORS = defineMessages('period', {
  endsBeforeStart: 'A period cannot end before it starts: {period}',
  noWorkDay: 'Choose at least one work day',
  overlap: 'Two periods overlap: {first}, and {second}',
});

export function problemOfPeriods(periods: readonly EmploymentPeriod[]): Message | undefined {
  let previous: EmploymentPeriod | undefined;
  for (const period of sortPeriods(periods)) {
    if (endOf(period) < startOf(period))
      return PERIOD_ERRORS.endsBeforeStart({ period: formatPeriod(period) });
    if (period.work_days?.length === 0) return PERIOD_ERRORS.noWorkDay;
    if (previous && startOf(period) <= endOf(previous))
      return PERIOD_ERRORS.overlap({ first: formatPeriod(previous), second: formatPeriod(period) });
    previous = period;
  }
  return undefined;
}
