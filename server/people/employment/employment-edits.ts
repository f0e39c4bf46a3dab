import type { Day } from '../../contract/dates';
import {
  type EmploymentPeriod,
  endOf,
  type ParkingEnrolment,
  problemOfPeriods,
  sortPeriods,
  startOf,
} from '../../contract/employment';
import { asDay } from '../../contract/messages';
import { compareKeys } from '../../contract/text';
import { invalid } from '../../platform/errors/api-error';
import { EMPLOYMENT_ERRORS } from './employment.messages';

type Periods = EmploymentPeriod[];

export const periodFrom = (start_date: Day | null): EmploymentPeriod => ({
  start_date,
  end_date: null,
  work_days: null,
  work_hours: null,
});

/** Refuses invalid periods, and sorts the rest. */
export function checkedPeriods(periods: Periods, field: string): Periods {
  const problem = problemOfPeriods(periods);
  if (problem) throw invalid(field, problem);
  return sortPeriods(periods);
}

export function withStartDate([first, ...later]: Periods, start_date: Day | null): Periods {
  return checkedPeriods([{ ...(first ?? periodFrom(null)), start_date }, ...later], 'start_date');
}

/** A period that has yet to begin is dropped. A date before the start of one that has begun is refused. */
export function withLastDay(periods: Periods, lastDay: Day, today: Day): Periods {
  const begun = periods.find((period) => lastDay < startOf(period) && startOf(period) <= today);
  if (begun)
    throw invalid(
      'last_day',
      EMPLOYMENT_ERRORS.lastDayBeforeStart({ start: asDay(startOf(begun)) }),
    );
  const kept = periods.filter((period) => startOf(period) <= lastDay);
  return kept.map((period) => (period === kept.at(-1) ? { ...period, end_date: lastDay } : period));
}

/** Unlike `withLastDay`, it never lengthens a period that has ended already. */
export function endedBy(periods: Periods, lastDay: Day): Periods {
  return periods
    .filter((period) => startOf(period) <= lastDay)
    .map((period) => (endOf(period) > lastDay ? { ...period, end_date: lastDay } : period));
}

/** A return on or before the last day reopens that period. A part-timer keeps their hours. */
export function withReturn(periods: Periods, firstDay: Day): Periods {
  const last = periods.at(-1);
  if (!last) return [periodFrom(firstDay)];
  const open = { ...last, end_date: null };
  if (endOf(last) < firstDay) return [...periods, { ...open, start_date: firstDay }];
  const reopened = firstDay < startOf(last) ? { ...open, start_date: firstDay } : open;
  return checkedPeriods([...periods.slice(0, -1), reopened], 'first_day');
}

/** In order, and without the entries that change nothing. */
export function tidyEnrolments(parking: ParkingEnrolment[]): ParkingEnrolment[] {
  const sorted = parking.toSorted((a, b) => compareKeys(a.effective_from, b.effective_from));
  const twice = sorted.find(
    (each, index) => each.effective_from === sorted[index - 1]?.effective_from,
  );
  if (twice)
    throw invalid(
      'parking',
      EMPLOYMENT_ERRORS.parkingChangesTwice({ date: asDay(twice.effective_from) }),
    );
  return sorted.filter(
    (each, index) => each.has_parking !== (sorted[index - 1]?.has_parking ?? false),
  );
}

/** Replaces the entries from its date up to `through`, and leaves later ones. */
export function withEnrolment(
  parking: ParkingEnrolment[],
  enrolment: ParkingEnrolment,
  through: Day,
): ParkingEnrolment[] {
  const kept = parking.filter(
    ({ effective_from }) => effective_from < enrolment.effective_from || effective_from > through,
  );
  return tidyEnrolments([...kept, enrolment]);
}
