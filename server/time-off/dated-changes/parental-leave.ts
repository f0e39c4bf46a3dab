import { type Day, daysBetween } from '../../contract/dates';
import { isParentalLeave, LEAVE_TYPES } from '../../contract/leave-types';
import { authorStamp } from '../../platform/database/record.entity';
import { allOf, query, sql } from '../../platform/database/sql';
import { insertMany } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf } from '../../platform/utils/collections';
import type { Calendars } from '../calendars/calendars';
import { TimeRequestEntity } from '../time-requests/time-request.entity';
import { IS_PENDING_OR_APPROVED } from '../time-requests/time-request.presenter';

/** A range's first day, whose other columns the new days copy too. */
type Range = Pick<TimeRequestEntity, 'member_id' | 'batch_id' | 'type' | 'status' | 'date'> & {
  last: Day;
  taken: Day[];
};

/** Maternity and paternity leave are a range, so a day in it that becomes a work day is leave too. */
export async function fillParentalLeave(
  tx: Transaction,
  before: Calendars,
  after: Calendars,
  memberIds?: string[],
): Promise<string[]> {
  const ranges = await query<Range>(
    tx.manager,
    sql`SELECT ranges.*, ARRAY(SELECT r.date::text FROM time_requests r WHERE ${IS_PENDING_OR_APPROVED}
          AND r.member_id = ranges.member_id AND r.date BETWEEN ranges.date AND ranges.last) AS taken
      FROM (
        SELECT DISTINCT ON (batch_id, member_id, leave_type) batch_id, member_id, leave_type, type, note, quota_order,
          status, moderated_by, moderated_at, date,
          max(date) OVER (PARTITION BY batch_id, member_id, leave_type) AS last
        FROM time_requests r WHERE ${allOf(
          IS_PENDING_OR_APPROVED,
          sql`r.leave_type = ANY(${LEAVE_TYPES.filter(isParentalLeave)})`,
          memberIds && sql`r.member_id = ANY(${memberIds})`,
        )} ORDER BY batch_id, member_id, leave_type, date) AS ranges`,
  );
  const rows = ranges.flatMap(({ last, taken, ...first }) => {
    const [was, is] = [before.calendarOf(first.member_id), after.calendarOf(first.member_id)];
    return daysBetween(first.date, last)
      .filter((date) => !was.isWorkDay(date) && is.isWorkDay(date) && !taken.includes(date))
      .map((date) => ({ ...first, ...authorStamp(tx), date, time_range: 'FULL_DAY' as const }));
  });
  await insertMany(tx, TimeRequestEntity, rows);
  return idsOf(rows);
}
