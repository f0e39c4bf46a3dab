import type { EntityManager } from 'typeorm';
import { type Day, FIRST_DAY, yearOf } from '../../contract/dates';
import type { LeaveType } from '../../contract/leave-types';
import type { RequestStatus } from '../../contract/time-requests';
import type { WorkCalendar } from '../../contract/work-calendar';
import { allOf, isAmong, query, sql } from '../../platform/database/sql';
import { groupBy } from '../../platform/utils/collections';
import type { TimeBook } from '../time-book';
import { IS_STANDING } from '../time-requests/time-request.presenter';

/** What is left of a day off after these is unpaid. */
export interface LeavePay {
  billable_days: number;
  insured_days: number;
  /** The part of `billable_days` that annual leave gave. */
  annual_days: number;
}

export const NO_PAY: LeavePay = { billable_days: 0, insured_days: 0, annual_days: 0 };

export interface LeaveDay extends LeavePay {
  id: string;
  batch_id: string;
  date: Day;
  days: number;
  leave_type: LeaveType;
  status: RequestStatus;
  /** It was approved before a departure cut the year's entitlement, and stays paid. */
  keeps_pay: boolean;
}

/** All that one member's leave is worked out from. */
export interface LeaveAccount {
  calendar: WorkCalendar;
  /** Days by year. */
  adjustments: Partial<Record<number, number>>;
  /** What they took before this year is unknown, so nothing is carried from then. */
  firstYear: number;
  /** Pending and approved, in the order asked. */
  leave: LeaveDay[];
}

/** Goes back as far as days are carried over. */
function firstYearFeeding({ studio }: TimeBook, year: number): number {
  let first = year;
  while (first > yearOf(FIRST_DAY) && studio.termsOn(`${first}-01-01`).carry_over_days > 0) first--;
  return first;
}

interface Selection {
  /** Everyone by default. */
  memberIds?: string[];
  /** Leaves out the leave that the balances of this year and later ones do not depend on. */
  fromYear?: number;
}

export async function loadLeaveAccounts(
  manager: EntityManager,
  book: TimeBook,
  { memberIds, fromYear }: Selection,
): Promise<Map<string, LeaveAccount>> {
  const members = await query<Pick<LeaveAccount, 'adjustments' | 'firstYear'> & { id: string }>(
    manager,
    sql`SELECT m.id,
        (SELECT coalesce(json_object_agg(year, days), '{}') FROM (
          SELECT year, sum(days) AS days FROM leave_adjustments WHERE member_id = m.id GROUP BY year) AS years
        ) AS adjustments,
        least(${yearOf(book.today)}, extract(year FROM m.created_at AT TIME ZONE studio.time_zone),
          (SELECT min(year) FROM leave_adjustments WHERE member_id = m.id),
          (SELECT extract(year FROM r.date) FROM time_requests r
           WHERE r.member_id = m.id AND r.type = 'DAY_OFF' AND ${IS_STANDING} ORDER BY r.date LIMIT 1)
        )::integer AS "firstYear"
      FROM members m, studio WHERE ${allOf(memberIds && isAmong(sql`m.id`, memberIds))}`,
  );
  const leave = await query<LeaveDay & { member_id: string }>(
    manager,
    sql`SELECT r.id, r.member_id, r.batch_id, r.date, r.leave_type, r.status, r.keeps_pay, r.billable_days,
        r.insured_days, r.annual_days, CASE r.time_range WHEN 'FULL_DAY' THEN 1 ELSE 0.5 END AS days
      FROM time_requests r WHERE ${allOf(
        IS_STANDING,
        sql`r.type = 'DAY_OFF'`,
        memberIds && isAmong(sql`r.member_id`, memberIds),
        fromYear !== undefined && sql`r.date >= ${`${firstYearFeeding(book, fromYear)}-01-01`}`,
      )} ORDER BY r.turn`,
  );
  const byMember = groupBy(leave, ({ member_id }) => member_id);
  return new Map(
    members.map(({ id, ...facts }) => [
      id,
      { ...facts, calendar: book.calendarOf(id), leave: byMember.get(id) ?? [] },
    ]),
  );
}
