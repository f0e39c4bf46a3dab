import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import {
  type Day,
  daysBetween,
  firstDayOf,
  lastDayOf,
  monthOf,
  shiftDay,
} from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import type { SheetType } from '../../contract/time-sheets';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, query, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { groupBy } from '../../platform/records';
import { readTimeBook } from '../time-book';
import {
  type CountedRequest,
  type Employee,
  type Focus,
  hasBegun,
  summaryOf,
} from './member-summary';
import type { DashboardQuery, MemberSummary } from './payroll.dto';
import { loadPayrollDays, type PayrollDay } from './terms';

const FOCUS_OF: Record<SheetType, Focus> = {
  'day-off': 'DAY_OFF',
  ot: 'OT',
  parking: 'PARKING',
  summary: undefined,
};

function datesIn(filter: DashboardQuery, today: Day): Day[] {
  const start = filter.start_date ?? firstDayOf(monthOf(filter.end_date ?? today));
  const end = filter.end_date ?? lastDayOf(monthOf(start));
  assertDateOrder({ start_date: start, end_date: end });
  if (end >= shiftDay(start, LIMITS.reportDays))
    throw invalid('end_date', `A range may span at most ${LIMITS.reportDays} days`);
  return daysBetween(start, end);
}

/** Staff are always in the summary. Anyone is listed for what they have asked for, or are enrolled in. */
function isListed(
  memberId: string,
  requests: CountedRequest[],
  days: PayrollDay[],
  focus: Focus,
): boolean {
  const isEver = (trait: 'has_parking' | 'is_staff'): boolean =>
    days.some(
      ({ date, terms }) =>
        terms.people[memberId]?.[trait] && hasBegun(terms.people[memberId].start_date, date),
    );
  if (focus === 'PARKING') return isEver('has_parking');
  return focus
    ? requests.some(({ type }) => type === focus)
    : requests.length > 0 || isEver('is_staff');
}

/** The one calculation behind the dashboard and its exports: six statements, however many members. */
@Injectable()
export class DashboardReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async page(sheet: SheetType, filter: DashboardQuery): Promise<Page<MemberSummary>> {
    const rows = await this.rows(sheet, filter);
    const { offset, limit } = windowOf(filter, LIMITS.pageSize);
    return { data: rows.slice(offset, offset + limit), total: rows.length };
  }

  /** From one snapshot, so that a write in between cannot show in some figures and not in others. */
  rows(sheet: SheetType, filter: DashboardQuery): Promise<MemberSummary[]> {
    const { type, name, status = 'APPROVED' } = filter;
    const focus =
      sheet === 'ot' || sheet === 'summary' ? (type ?? FOCUS_OF[sheet]) : FOCUS_OF[sheet];

    return this.dataSource.transaction('REPEATABLE READ', async (manager) => {
      const book = await readTimeBook(manager, this.clock.now());
      const dates = datesIn(filter, book.today);
      const days = await loadPayrollDays(manager, book, dates);
      const requests = await query<CountedRequest>(
        manager,
        sql`SELECT member_id, type, date, time_range, time_off, ot_hours, billable_days FROM time_requests
          WHERE deleted_at IS NULL AND status = ${status} AND date BETWEEN ${dates[0]} AND ${dates.at(-1)} ORDER BY date`,
      );
      const members = await query<Employee>(
        manager,
        sql`SELECT m.id, m.name, m.avatar, m.employee_code AS code FROM members m
          WHERE ${allOf(contains(sql`concat(m.name, ' ', m.employee_code)`, name))} ORDER BY ${BY_MEMBER_NAME}`,
      );

      const byMember = groupBy(requests, ({ member_id }) => member_id);
      return members.flatMap((member) => {
        const own = byMember.get(member.id) ?? [];
        const hasType = !type || own.some((request) => request.type === type);
        return hasType && isListed(member.id, own, days, focus)
          ? summaryOf(member, own, days, focus)
          : [];
      });
    });
  }
}
