import { type Day, shiftDay, yearOf } from '../../contract/dates';
import type { WorkCalendar } from '../../contract/work-calendar';
import { query, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { entitlementOf } from '../leave/entitlement';
import type { TimeBook } from '../time-book';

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
  { manager }: Work,
  before: TimeBook,
  after: TimeBook,
  memberIds: string[] = [],
): Promise<void> {
  const marks = memberIds.flatMap((member_id) => {
    const [was, is] = [before.calendarOf(member_id), after.calendarOf(member_id)];
    const [old, present] = [departuresOf(was), departuresOf(is)];
    const cut = present
      .filter((day) => !old.includes(day))
      .map(yearOf)
      .filter((year) => entitlementOf(is, year).days < entitlementOf(was, year).days);
    const undone = old.map(yearOf).filter((year) => !present.map(yearOf).includes(year));
    return [
      ...cut.map((year) => ({ member_id, year, keeps_pay: true })),
      ...undone.map((year) => ({ member_id, year, keeps_pay: false })),
    ];
  });
  if (marks.length === 0) return;
  await query(
    manager,
    sql`UPDATE time_requests r SET keeps_pay = mark.keeps_pay
      FROM jsonb_to_recordset(${JSON.stringify(marks)}) AS mark (member_id uuid, year integer, keeps_pay boolean)
      WHERE r.member_id = mark.member_id AND extract(year FROM r.date) = mark.year
        AND r.status = 'APPROVED' AND r.annual_days > 0`,
  );
}
