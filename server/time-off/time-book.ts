import type { EntityManager } from 'typeorm';
import {
  type Day,
  dayIn,
  formatMonth,
  type Moment,
  momentIn,
  type Month,
  monthOf,
} from '../contract/dates';
import type { WorkCalendar } from '../contract/time-requests';
import type { Settings } from '../people/settings/settings.dto';
import { loadSettings } from '../people/settings/studio-settings';
import { takeAdvisoryLock } from '../platform/database/advisory-locks';
import { queryOne, sql } from '../platform/database/sql';
import { conflict } from '../platform/http/api-error';
import type { SystemWork } from '../platform/unit-of-work/unit-of-work';

/** What the rules for time depend on. */
export interface TimeBook extends WorkCalendar {
  settings: Settings;
  lockedMonths: ReadonlySet<Month>;
  now: Moment;
  today: Day;
}

export async function readTimeBook(manager: EntityManager, instant: Date): Promise<TimeBook> {
  const settings = await loadSettings(manager);
  const { holidays, months } = await queryOne<{ holidays: Day[]; months: Month[] }>(
    manager,
    sql`SELECT ARRAY(SELECT date::text FROM holidays WHERE deleted_at IS NULL) AS holidays,
      ARRAY(SELECT month FROM locked_months) AS months`.prepared(),
  );
  return {
    settings,
    work_days: settings.work_days,
    holidays: new Set(holidays),
    lockedMonths: new Set(months),
    now: momentIn(settings.time_zone, instant),
    today: dayIn(settings.time_zone, instant),
  };
}

/**
 * Every write to requests, holidays, allowances, month locks and settings starts here, and so they run
 * in turn. That is what keeps quotas and locked months exact. A studio makes few such writes.
 */
export async function lockTimeBook({ manager, now }: SystemWork): Promise<TimeBook> {
  await takeAdvisoryLock(manager, 'timeBook');
  return readTimeBook(manager, now);
}

export function assertMonthOpen({ lockedMonths }: TimeBook, day: Day): void {
  if (lockedMonths.has(monthOf(day)))
    throw conflict(`${formatMonth(monthOf(day))} is locked for payroll`, 'date');
}
