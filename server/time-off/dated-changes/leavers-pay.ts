import { type Day, shiftDay, yearOf } from '../../contract/dates';
import type { WorkCalendar } from '../../contract/work-calendar';
import { sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { missingFrom } from '../../platform/utils/collections';
import type { Calendars } from '../calendars/calendars';
import { entitlementOf } from '../leave/entitlement';
import { TimeRequestEntity } from '../time-requests/time-request.entity';

/** A period that the next one follows at once, as for a change of hours, ends with no departure. */
const departuresOf = (calendar: WorkCalendar): Day[] =>
  calendar.employment.items.flatMap(({ end_date }) =>
    end_date && !calendar.isEmployedOn(shiftDay(end_date, 1)) ? end_date : [],
  );

/**
 * A departure cuts the year's entitlement. Leave that was approved before it was known stays paid, and
 * shows as overdrawn. That ends if the departure is taken back.
 */
export async function keepPayOfLeavers(
  tx: Transaction,
  before: Calendars,
  after: Calendars,
  memberIds: string[] = [],
): Promise<void> {
  const kept: string[] = [];
  const released: string[] = [];
  for (const id of memberIds) {
    const [was, is] = [before.calendarOf(id), after.calendarOf(id)];
    const [old, present] = [departuresOf(was), departuresOf(is)];
    for (const year of missingFrom(old, present).map(yearOf))
      if (entitlementOf(is, year).days < entitlementOf(was, year).days) kept.push(`${id} ${year}`);
    for (const year of missingFrom(present.map(yearOf), old.map(yearOf)))
      released.push(`${id} ${year}`);
  }
  if (kept.length + released.length === 0) return;
  const memberYear = sql`concat(member_id, ' ', extract(year FROM date))`;
  const where = sql`member_id = ANY(${memberIds}) AND ${memberYear} = ANY(${[...kept, ...released]})
    AND status = 'APPROVED' AND annual_days > 0`;
  await update(tx, TimeRequestEntity, where, { keeps_pay: sql`${memberYear} = ANY(${kept})` });
}
