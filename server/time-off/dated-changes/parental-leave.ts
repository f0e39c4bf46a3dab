import { type Day, daysBetween } from '../../contract/dates';
import { isParentalLeave, LEAVE_TYPES } from '../../contract/leave-types';
import { authorStamp } from '../../platform/database/record.entity';
import { allOf, insertRows, query, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { idsOf } from '../../platform/utils/collections';
import { NO_PAY } from '../leave/leave-account';
import type { TimeBook } from '../time-book';
import { announce } from '../time-requests/time-request-news';
import { timeRequestCreated } from '../time-requests/time-request.events';
import { IS_STANDING, TIME_REQUESTS } from '../time-requests/time-request.presenter';

/** The columns that a range's days share are those of its first. */
interface Range {
  member_id: string;
  date: Day;
  last: Day;
  taken: Day[];
}

/** Maternity and paternity leave are a range, so a day in it that becomes a work day is leave too. */
export async function fillParentalLeave(
  work: Work,
  before: TimeBook,
  after: TimeBook,
  memberIds?: string[],
): Promise<string[]> {
  const ranges = await query<Range>(
    work.manager,
    sql`SELECT ranges.*, ARRAY(SELECT r.date::text FROM time_requests r WHERE ${IS_STANDING}
          AND r.member_id = ranges.member_id AND r.date BETWEEN ranges.date AND ranges.last) AS taken
      FROM (
        SELECT DISTINCT ON (batch_id, member_id, leave_type) batch_id, member_id, leave_type, type, note, turn,
          status, moderated_by, moderated_at, date,
          max(date) OVER (PARTITION BY batch_id, member_id, leave_type) AS last
        FROM time_requests r WHERE ${allOf(
          IS_STANDING,
          sql`r.leave_type = ANY(${LEAVE_TYPES.filter(isParentalLeave)})`,
          memberIds && sql`r.member_id = ANY(${memberIds})`,
        )} ORDER BY batch_id, member_id, leave_type, date) AS ranges`,
  );
  const rows = ranges.flatMap(({ last, taken, ...first }) => {
    const [was, is] = [before.calendarOf(first.member_id), after.calendarOf(first.member_id)];
    return daysBetween(first.date, last)
      .filter((date) => !was.isWorkDay(date) && is.isWorkDay(date) && !taken.includes(date))
      .map((date) => ({
        ...first,
        ...authorStamp(work),
        ...NO_PAY,
        date,
        time_range: 'FULL_DAY',
        keeps_pay: false,
      }));
  });
  if (rows.length > 0) await insertRows(work.manager, sql`time_requests`, rows);
  return idsOf(rows);
}

/** Once leave has been reassessed, so that the new days say who pays them. */
export async function announceFilled(work: Work, book: TimeBook, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const requests = await TIME_REQUESTS.loadAll(work.manager, ids);
  await announce(
    work,
    book,
    requests.map((request) => timeRequestCreated(request, work.actor.id)),
  );
}
