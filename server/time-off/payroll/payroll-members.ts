import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { RequestStatus, RequestType } from '../../contract/time-requests';
import { allOf, contains, nameOrder, query, sql } from '../../platform/database/sql';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import type { Calendars } from '../calendars/calendars';
import type { Employee, TabFlags } from './payroll-line';
import { linesLockedIn, splitByLocks } from './payroll-lines';

export type PayrollMember = Employee & TabFlags & { has_requests: boolean };

type Row = PayrollMember & { is_staff_now: boolean; is_late_addition: boolean };

interface Selection {
  /** In order. */
  dates: Day[];
  /** These two say which requests `has_requests` is about. */
  status?: RequestStatus;
  type?: RequestType;
  /** Part of a name or a code. */
  name?: string;
  id?: string;
}

/** By name. Where all the dates are locked, names and codes are those of the last lock. */
export async function loadPayrollMembers(
  manager: EntityManager,
  calendars: Calendars,
  { dates, status = 'APPROVED', type, name, id }: Selection,
): Promise<PayrollMember[]> {
  const { openDates, lockedMonths } = splitByLocks(calendars, dates);
  const isFrozen = openDates.length === 0;
  const rows = await query<Row>(
    manager,
    sql`SELECT * FROM (
        SELECT m.id, m.avatar, m.type = 'Member' AS is_staff_now,
          CASE WHEN ${isFrozen} AND stored.name IS NOT NULL THEN stored.name ELSE m.name END AS name,
          CASE WHEN ${isFrozen} AND stored.name IS NOT NULL THEN stored.code ELSE m.employee_code END AS code,
          coalesce(stored.is_staff, false) AS is_staff, coalesce(stored.has_parking, false) AS has_parking,
          EXISTS (SELECT FROM time_requests r WHERE r.member_id = m.id AND r.deleted_at IS NULL
            AND r.date BETWEEN ${dates[0]} AND ${dates.at(-1)}
            AND ${allOf(sql`r.status = ${status}`, type && sql`r.type = ${type}`)}) AS has_requests,
          coalesce(m.created_at > (SELECT min(created_at) FROM locked_months
            WHERE month = to_char(${dates.at(-1)}::date, 'YYYY-MM')), false) AS is_late_addition
        FROM members m
        LEFT JOIN (
          SELECT line.member_id, bool_or(line.is_staff) AS is_staff, bool_or(line.has_parking) AS has_parking,
            (array_agg(line.name ORDER BY l.month DESC))[1] AS name,
            (array_agg(line.code ORDER BY l.month DESC))[1] AS code
          FROM ${linesLockedIn(lockedMonths)} GROUP BY line.member_id) AS stored ON stored.member_id = m.id) AS listed
      WHERE ${allOf(contains(sql`concat(name, ' ', code)`, name), id && sql`id = ${id}`)}
      ORDER BY ${nameOrder(sql`name`)}, id`,
  );
  return mapInTimeSlices(rows, ({ is_staff_now, is_late_addition, ...member }) => {
    const calendar = calendars.calendarOf(member.id);
    // Someone without a start date must not turn up in a month that was paid before they were added.
    const isUnknown = is_late_addition && calendar.employment.items[0]?.start_date === null;
    const isStaff =
      is_staff_now && !isUnknown && openDates.some((date) => calendar.isEmployedOn(date));
    return {
      ...member,
      is_staff: member.is_staff || isStaff,
      has_parking: member.has_parking || openDates.some((date) => calendar.hasParkingOn(date)),
    };
  });
}
