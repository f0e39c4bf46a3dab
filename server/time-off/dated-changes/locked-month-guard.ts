import { isDeepStrictEqual } from 'node:util';
import { type Day, daysOf, type Month } from '../../contract/dates';
import { asMonth } from '../../contract/messages';
import { isYearlyTerm, TERM_LABELS, TERM_NAMES } from '../../contract/terms';
import type { WorkCalendar } from '../../contract/work-calendar';
import { conflict } from '../../platform/errors/api-error';
import { inTimeSlices } from '../../platform/utils/time-slices';
import type { Calendars } from '../calendars/calendars';
import { CHANGE_ERRORS } from './dated-change.messages';

function whatDiffers(
  before: WorkCalendar,
  after: WorkCalendar,
  days: Day[],
): 'hours' | 'parking' | 'employment' | undefined {
  const differs = (read: (calendar: WorkCalendar, day: Day) => unknown): boolean =>
    days.some((day) => read(before, day) !== read(after, day));
  if (!differs((calendar, day) => calendar.isEmployedOn(day))) {
    if (differs((calendar, day) => calendar.hoursOn(day))) return 'hours';
    return differs((calendar, day) => calendar.hasParkingOn(day)) ? 'parking' : undefined;
  }
  if (differs((calendar, day) => calendar.hasParkingOn(day))) return 'employment';
  // A start date that was missing can be given, and a first start can be corrected past the month.
  const givesStart =
    before.employment.items[0]?.start_date === null &&
    !differs(
      (calendar, day) =>
        day >= (after.employment.items[0]?.start_date ?? day) && calendar.hoursOn(day),
    );
  const isWhole = (calendar: WorkCalendar): boolean =>
    new Set(days.map((day) => calendar.isEmployedOn(day))).size === 1;
  return givesStart || (isWhole(before) && isWhole(after)) ? undefined : 'employment';
}

export function assertLockedEmploymentUnchanged(
  before: WorkCalendar,
  after: WorkCalendar,
  lockedMonths: ReadonlySet<Month>,
): void {
  for (const month of [...lockedMonths].sort()) {
    const what = whatDiffers(before, after, daysOf(month));
    if (what) throw conflict(CHANGE_ERRORS.lockedEmployment({ what, month: asMonth(month) }));
  }
}

/** Keeps a locked month's terms and employment as they were, so that unlocking it changes no pay. */
export async function assertLockedMonthsUnchanged(
  before: Calendars,
  after: Calendars,
  memberIds: string[] = [],
): Promise<void> {
  for (const month of [...before.lockedMonths].sort()) {
    const days = daysOf(month);
    // Yearly quotas may change, since leave is reassessed only in open months.
    const term = TERM_NAMES.filter((name) => !isYearlyTerm(name)).find((name) =>
      days.some(
        (day) =>
          !isDeepStrictEqual(before.studio.termsOn(day)[name], after.studio.termsOn(day)[name]),
      ),
    );
    if (term)
      throw conflict(CHANGE_ERRORS.lockedTerm({ term: TERM_LABELS[term], month: asMonth(month) }));
  }
  for await (const id of inTimeSlices(memberIds))
    assertLockedEmploymentUnchanged(
      before.calendarOf(id),
      after.calendarOf(id),
      before.lockedMonths,
    );
}
