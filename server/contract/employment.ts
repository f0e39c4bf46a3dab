import { type Day, FIRST_DAY, LAST_DAY } from './dates';
import type { HoldingNoun } from './holdings';
import { textOf } from './message-text';
import { asDay, asList, defineMessages, type Message, type Words } from './messages';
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
export const FUTURE_REQUEST_NOUN: HoldingNoun = 'future time request';

type Dates = Pick<EmploymentPeriod, 'start_date' | 'end_date'>;

export const startOf = ({ start_date }: Dates): Day => start_date ?? FIRST_DAY;
export const endOf = ({ end_date }: Dates): Day => end_date ?? LAST_DAY;

export const sortPeriods = <Item extends Dates>(periods: readonly Item[]): Item[] =>
  [...periods].sort((a, b) => compareKeys(startOf(a), startOf(b)));

export const hasParkingOn = (parking: readonly ParkingEnrolment[], day: Day): boolean =>
  parking.filter(({ effective_from }) => effective_from <= day).pop()?.has_parking ?? false;

const PERIOD_NAMES = defineMessages('period.name', {
  from: 'from {start}',
  until: 'until {end}',
  open: 'no dates',
});

/** "01/03/2019 - 04/12/2026", "from 21/12/2026", "until 04/12/2026" or "no dates". */
export function wordsOfPeriod({ start_date, end_date }: Dates): Words {
  if (start_date && end_date) return asList([asDay(start_date), asDay(end_date)], ' - ');
  if (start_date) return PERIOD_NAMES.from({ start: asDay(start_date) });
  return end_date ? PERIOD_NAMES.until({ end: asDay(end_date) }) : PERIOD_NAMES.open;
}

export const formatPeriod = (dates: Dates): string => textOf(wordsOfPeriod(dates));

export const PERIOD_ERRORS = defineMessages('period', {
  endsBeforeStart: 'A period cannot end before it starts: {period}',
  noWorkDay: 'Choose at least one work day',
  overlap: 'Two periods overlap: {first}, and {second}',
});

export function problemOfPeriods(periods: readonly EmploymentPeriod[]): Message | undefined {
  let previous: EmploymentPeriod | undefined;
  for (const period of sortPeriods(periods)) {
    if (endOf(period) < startOf(period))
      return PERIOD_ERRORS.endsBeforeStart({ period: wordsOfPeriod(period) });
    if (period.work_days?.length === 0) return PERIOD_ERRORS.noWorkDay;
    if (previous && startOf(period) <= endOf(previous))
      return PERIOD_ERRORS.overlap({
        first: wordsOfPeriod(previous),
        second: wordsOfPeriod(period),
      });
    previous = period;
  }
  return undefined;
}
