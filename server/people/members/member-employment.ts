import type { Employment, EmploymentPeriod } from '../../contract/employment';
import { isClient } from '../../contract/people';
import { defaultEffectiveFrom, defaultFirstDay, defaultLastDay } from '../../contract/terms';
import { invalid } from '../../platform/errors/api-error';
import { assertMonthOpen, type OpenDates } from '../dated-changes/dated-changes';
import {
  endedBy,
  withEnrolment,
  withLastDay,
  withReturn,
  withStartDate,
} from '../employment/employment-edits';
import { EMPLOYMENT_ERRORS } from '../employment/employment.messages';
import type { MemberChanges } from './member-rules';
import type { Profile } from './profile.dto';

/** The fields of a member that may change their employment. */
export const EMPLOYMENT_FIELDS = [
  'start_date',
  'has_parking',
  'status',
  'permissions',
  'last_day',
  'first_day',
] as const;

function periodsAfter(
  periods: EmploymentPeriod[],
  before: Profile,
  changes: MemberChanges,
  dates: OpenDates,
): EmploymentPeriod[] {
  const { start_date, last_day, first_day } = changes;
  const works = (member: Pick<Profile, 'status' | 'permissions'>): boolean =>
    member.status === 'Active' && !isClient(member);
  const after = { ...before, ...changes };
  const isBack = !works(before) && works(after);
  if (last_day && works(after))
    throw invalid('last_day', EMPLOYMENT_ERRORS.lastDayWithoutDeactivation);
  if (first_day && !isBack)
    throw invalid('first_day', EMPLOYMENT_ERRORS.firstDayWithoutReactivation);

  const dated = start_date === undefined ? periods : withStartDate(periods, start_date);
  if (isBack)
    return withReturn(dated, first_day ?? defaultFirstDay(dated, dates.today, dates.lockedMonths));
  if (last_day) return withLastDay(dated, last_day, dates.today);
  return works(before) && !works(after)
    ? endedBy(dated, defaultLastDay(dates.today, dates.lockedMonths))
    : dated;
}

/** What a change to a member, such as a deactivation, makes of their employment. */
export function employmentAfter(
  { items, parking }: Employment,
  before: Profile,
  changes: MemberChanges,
  dates: OpenDates,
): Employment {
  const periods = periodsAfter(items, before, changes, dates);
  const { has_parking } = changes;
  if (has_parking === undefined) return { items: periods, parking };

  const effective_from =
    changes.effective_from ?? defaultEffectiveFrom(dates.today, dates.lockedMonths);
  assertMonthOpen(dates, effective_from, 'effective_from');
  const through = effective_from > dates.today ? effective_from : dates.today;
  return {
    items: periods,
    parking: withEnrolment(parking, { effective_from, has_parking }, through),
  };
}
