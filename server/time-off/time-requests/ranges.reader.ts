import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { yearOf } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { decidesTime } from '../../contract/people';
import { actsAsHrFor, amountOf } from '../../contract/time-requests';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import type { Actor } from '../../platform/access/actor';
import { type Person, PERSON_JSON } from '../../platform/access/person';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, query, sql, type Sql } from '../../platform/database/sql';
import { orderOf, type PageQuery, windowOf } from '../../platform/http/paging';
import { textIn } from '../../platform/locale/in-locale';
import { byId, groupBy, idsOf, uniqueIds } from '../../platform/utils/collections';
import { type Calendars, loadCalendars } from '../calendars/calendars';
import { LeaveLedger } from '../leave/leave-ledger';
import { loadLeaveAccounts } from './load-leave-accounts';
import { loadOvertimeMonths, overtimeWarnings } from './overtime-warnings';
import type { TimeRequestsQuery } from './time-request-inputs.dto';
import type { RequestRange, TimeRequest } from './time-request-views.dto';
import { IS_PENDING_OR_APPROVED, TIME_REQUESTS } from './time-request.presenter';
import { matching, withinDates } from './time-requests.reader';

/** Leave and overtime are decided a batch at a time. WFH and time off are listed day by day. */
const RANGE_KEY = sql`r.member_id, r.type, r.status,
  CASE WHEN r.type IN ('DAY_OFF', 'OT') THEN r.batch_id ELSE r.id END`;

const SORT_KEYS = { date: sql`first_date`, created_at: sql`created_at` };

interface Selection {
  where: Sql;
  /** A range is listed if this holds for any of its days. */
  anyDay: Sql;
  orderBy: Sql;
}

/** Requests by range, with what a decider needs to know of each that is pending. */
@Injectable()
export class RangesReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
  ) {}

  queue(viewer: Actor, paging: PageQuery): Promise<Page<RequestRange>> {
    return this.page(viewer, paging, {
      where: sql`r.status = 'PENDING' AND r.member_id <> ${viewer.id}`,
      anyDay: allOf(),
      orderBy: sql`quota_order`,
    });
  }

  /** Dates never cut a pending range short, since it is decided whole. */
  list(viewer: Actor, filter: TimeRequestsQuery): Promise<Page<RequestRange>> {
    const dates = withinDates(filter);
    const order = orderOf(filter, SORT_KEYS, { field: 'date', direction: 'DESC' });
    return this.page(viewer, filter, {
      where: allOf(
        matching(viewer, filter, sql`r.status = 'PENDING' OR (${dates})`),
        !decidesTime(viewer) && sql`r.member_id = ${viewer.id}`,
      ),
      anyDay: dates,
      orderBy: sql`${order.by}, quota_order`,
    });
  }

  private async page(
    viewer: Actor,
    paging: PageQuery,
    { where, anyDay, orderBy }: Selection,
  ): Promise<Page<RequestRange>> {
    const batches = await selectPage(this.manager, {
      columns: sql`ids`,
      from: sql`(
        SELECT array_agg(r.id ORDER BY r.date, r.quota_order) AS ids, min(r.quota_order) AS quota_order, min(r.date) AS first_date,
          min(r.created_at) AS created_at
        FROM time_requests r WHERE r.deleted_at IS NULL AND ${where}
        GROUP BY ${RANGE_KEY} HAVING bool_or(${anyDay})) AS ranges`,
      where: allOf(),
      orderBy,
      window: windowOf(paging, DEFAULT_WORK_PAGE_SIZE),
      present: ({ ids }: { ids: string[] }) => ids,
    });
    const requests = byId(await TIME_REQUESTS.loadAll(this.manager, batches.data.flat()));
    const isLeaveToDecide = ({ type, status, member_id }: TimeRequest): boolean =>
      type === 'DAY_OFF' && status === 'PENDING' && actsAsHrFor(viewer, member_id);
    const leave = [...requests.values()].filter(isLeaveToDecide);
    const overtime = [...requests.values()].filter(
      ({ type, status }) => type === 'OT' && status === 'PENDING',
    );
    const memberIds = uniqueIds([...leave, ...overtime].map(({ member_id }) => member_id));
    const now = this.clock.now();
    const calendars = await loadCalendars({ manager: this.manager, now }, memberIds);
    const [ledgers, awayDuring, overtimeMonths] = await Promise.all([
      this.ledgersOf(calendars, leave),
      this.teammatesAwayDuring(leave),
      loadOvertimeMonths(this.manager, overtime, IS_PENDING_OR_APPROVED),
    ]);
    const warningsOf = (
      batch: TimeRequest[],
      { type, status, member_id }: TimeRequest,
    ): string[] =>
      type === 'OT' && status === 'PENDING'
        ? overtimeWarnings(
            calendars.calendarOf(member_id),
            batch.map((request) => ({ date: request.date, hours: amountOf(request) })),
            overtimeMonths.get(member_id) ?? [],
          ).map(({ message }) => textIn(viewer.locale, message))
        : [];

    const data = batches.data
      .map((ids) => ids.flatMap((id) => requests.get(id) ?? []))
      .flatMap((batch) => {
        const [first] = batch;
        if (!first) return [];
        const ledger = isLeaveToDecide(first) && ledgers.get(first.member_id);
        const lastDayByYear = new Map(batch.map(({ date }) => [yearOf(date), date]));
        return {
          id: first.id,
          requests: batch,
          left_afterwards: ledger
            ? [...lastDayByYear].map(([year, date]) => ({ year, days: ledger.leftInYearOf(date) }))
            : [],
          warnings: warningsOf(batch, first),
          teammates_away: [
            ...byId(
              batch.flatMap(({ id }) => awayDuring.get(id) ?? []).map(({ teammate }) => teammate),
            ).values(),
          ],
        };
      });
    return { data, total: batches.total };
  }

  private async ledgersOf(
    calendars: Calendars,
    leave: TimeRequest[],
  ): Promise<Map<string, LeaveLedger>> {
    if (leave.length === 0) return new Map();
    const accounts = await loadLeaveAccounts(this.manager, calendars, {
      memberIds: uniqueIds(leave.map(({ member_id }) => member_id)),
      fromYear: Math.min(...new Set(leave.map(({ date }) => yearOf(date)))),
    });
    return new Map([...accounts].map(([id, account]) => [id, LeaveLedger.of(account)]));
  }

  private async teammatesAwayDuring(
    leave: TimeRequest[],
  ): Promise<Map<string, { teammate: Person }[]>> {
    const rows = await query<{ id: string; teammate: Person }>(
      this.manager,
      sql`SELECT asked.id, ${PERSON_JSON} AS teammate FROM time_requests asked
        JOIN time_requests r ON r.date = asked.date AND r.member_id <> asked.member_id AND r.type = 'DAY_OFF'
          AND (r.time_range = asked.time_range OR 'FULL_DAY' IN (r.time_range, asked.time_range))
        JOIN members m ON m.id = r.member_id
        WHERE asked.id = ANY(${idsOf(leave)}) AND ${IS_PENDING_OR_APPROVED} AND EXISTS (
          SELECT FROM team_members mine JOIN team_members theirs USING (team_id)
          WHERE mine.member_id = asked.member_id AND theirs.member_id = r.member_id)
        ORDER BY ${BY_MEMBER_NAME}`,
    );
    return groupBy(rows, ({ id }) => id);
  }
}
