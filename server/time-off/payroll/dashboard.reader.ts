import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import {
  type Day,
  daysBetween,
  firstDayOf,
  lastDayOf,
  monthOf,
  shiftDay,
} from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import type { RequestType } from '../../contract/time-requests';
import type { SheetType } from '../../contract/time-sheets';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { Clock } from '../../platform/clock/clock';
import type { Page, PageWindow } from '../../platform/database/select-page';
import { allOf, contains, query, sql, type Sql } from '../../platform/database/sql';
import { inSnapshot } from '../../platform/database/transaction';
import { invalid } from '../../platform/http/api-error';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { groupBy, idsOf, omit } from '../../platform/records';
import { readTimeBook } from '../time-book';
import { type CountedRequest, type Employee, type Focus, summaryOf } from './member-summary';
import type { DashboardQuery, MemberSummary } from './payroll.dto';
import { isEmployedOn, loadPayrollDays, type PayrollDay } from './terms';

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

/** A member, with the types of request that they have in the range. */
type Candidate = Employee & { types: RequestType[] };

/** Staff are always in the summary. Anyone is listed for what they have asked for, or are enrolled in. */
function isListed({ id, types }: Candidate, days: PayrollDay[], focus: Focus): boolean {
  const isEver = (trait: 'has_parking' | 'is_staff'): boolean =>
    days.some(
      ({ date, terms }) => terms.people[id]?.[trait] && isEmployedOn(terms.people[id], date),
    );
  if (focus === 'PARKING') return isEver('has_parking');
  return focus ? types.includes(focus) : types.length > 0 || isEver('is_staff');
}

function candidatesOf(
  manager: EntityManager,
  isCounted: Sql,
  { name, type }: DashboardQuery,
): Promise<Candidate[]> {
  const matches = allOf(
    contains(sql`concat(m.name, ' ', m.employee_code)`, name),
    type && sql`${type} = ANY(types)`,
  );
  return query<Candidate>(
    manager,
    sql`SELECT m.id, m.name, m.avatar, m.employee_code AS code, coalesce(types, '{}') AS types
      FROM members m LEFT JOIN (
        SELECT member_id, array_agg(DISTINCT type) AS types FROM time_requests
        WHERE ${isCounted} GROUP BY member_id) AS asked ON asked.member_id = m.id
      WHERE ${matches} ORDER BY ${BY_MEMBER_NAME}`,
  );
}

/** The one calculation behind the dashboard and its exports: six statements, however many members. */
@Injectable()
export class DashboardReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  page(sheet: SheetType, filter: DashboardQuery): Promise<Page<MemberSummary>> {
    return this.read(sheet, filter, windowOf(filter, LIMITS.pageSize));
  }

  async rows(sheet: SheetType, filter: DashboardQuery): Promise<MemberSummary[]> {
    return (await this.read(sheet, filter, { offset: 0, limit: Infinity })).data;
  }

  /** From one snapshot, so that a write in between cannot show in some figures and not in others. */
  private read(
    sheet: SheetType,
    filter: DashboardQuery,
    { offset, limit }: PageWindow,
  ): Promise<Page<MemberSummary>> {
    // Parking is of no type of request.
    const type = sheet === 'parking' ? undefined : filter.type;
    const focus = type ?? FOCUS_OF[sheet];
    // Only what is approved keeps anyone from the office.
    const status = (sheet !== 'parking' && filter.status) || 'APPROVED';

    return inSnapshot(this.dataSource, async (manager) => {
      const book = await readTimeBook(manager, this.clock.now());
      const dates = datesIn(filter, book.today);
      const days = await loadPayrollDays(manager, book, dates);
      const isCounted = sql`deleted_at IS NULL AND status = ${status}
        AND date BETWEEN ${dates[0]} AND ${dates.at(-1)}`;

      const candidates = await candidatesOf(manager, isCounted, { ...filter, type });
      const listed = candidates.filter((member) => isListed(member, days, focus));
      const members = listed.slice(offset, offset + limit);
      const requests = await query<CountedRequest>(
        manager,
        sql`SELECT member_id, type, date, time_range, time_off, ot_hours, billable_days
          FROM time_requests WHERE ${isCounted} AND member_id = ANY(${idsOf(members)}) ORDER BY date`,
      );

      const byMember = groupBy(requests, ({ member_id }) => member_id);
      const data = members.map((member) =>
        summaryOf(omit(member, ['types']), byMember.get(member.id) ?? [], days, focus),
      );
      return { data, total: listed.length };
    });
  }
}
