import type { EntityManager } from 'typeorm';
import { type Day, dayIn, type Moment, momentIn, type Month } from '../../contract/dates';
import { NO_EMPLOYMENT } from '../../contract/employment';
import { StudioCalendar, WorkCalendar } from '../../contract/work-calendar';
import type { OpenDates } from '../../people/dated-changes/dated-changes';
import { loadEmployments } from '../../people/employment/employment-store';
import { loadTermHistory } from '../../people/settings/term-history';
import { takeAdvisoryLock } from '../../platform/database/advisory-locks';
import { queryOne, sql } from '../../platform/database/sql';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';

/** The studio's and the members' calendars, with the locked months: all that the rules for time off need. */
export interface Calendars extends OpenDates {
  now: Moment;
  /** Locked once, and open again. */
  reopenedMonths: ReadonlySet<Month>;
  studio: StudioCalendar;
  /** Only for the members that it was loaded for. */
  calendarOf: (memberId: string) => WorkCalendar;
}

/** With everyone's calendar, unless some members are named. */
export async function loadCalendars(
  { manager, now }: { manager: EntityManager; now: Date },
  memberIds?: string[],
): Promise<Calendars> {
  const { time_zone, holidays, months, unlocked } = await queryOne<{
    time_zone: string;
    holidays: Day[];
    months: Month[];
    unlocked: Month[];
  }>(
    manager,
    sql`SELECT time_zone, ARRAY(SELECT date::text FROM holidays WHERE deleted_at IS NULL) AS holidays,
      ARRAY(SELECT month FROM locked_months WHERE unlocked_at IS NULL) AS months,
      ARRAY(SELECT month FROM locked_months WHERE unlocked_at IS NOT NULL) AS unlocked FROM studio`.prepared(),
  );
  const studio = new StudioCalendar(await loadTermHistory(manager), holidays);
  const employments =
    memberIds?.length === 0 ? undefined : await loadEmployments(manager, memberIds);
  return {
    studio,
    calendarOf: (id) => new WorkCalendar(studio, employments?.get(id) ?? NO_EMPLOYMENT),
    lockedMonths: new Set(months),
    reopenedMonths: new Set(unlocked.filter((month) => !months.includes(month))),
    now: momentIn(time_zone, now),
    today: dayIn(time_zone, now),
  };
}

/**
 * Every write to requests, holidays, allowances, month locks, terms and employment takes this lock
 * first, so that the checks of quotas and locked months cannot race. A studio makes few such writes.
 */
export const lockTimeOff = ({ manager }: SystemTransaction): Promise<void> =>
  takeAdvisoryLock(manager, 'timeOff');
