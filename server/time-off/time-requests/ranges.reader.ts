import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { yearOf } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { decidesTime, type Viewer } from '../../contract/people';
import { actsAsHrFor } from '../../contract/time-requests';
import { BY_MEMBER_NAME, PERSON_JSON } from '../../people/members/member-sql';
import type { Person } from '../../people/members/members.dto';
import { loadSettings } from '../../people/settings/studio-settings';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, query, sql, type Sql } from '../../platform/database/sql';
import { orderOf, type PageQuery, windowOf } from '../../platform/http/paging';
import { byId, groupBy, idsOf, uniqueIds } from '../../platform/records';
import { type Allowances, loadAllowances } from './leave-ledgers';
import type { TimeRequestsQuery } from './time-request-inputs.dto';
import type { RequestRange, TimeRequest } from './time-request-views.dto';
import { IS_STANDING, TIME_REQUESTS } from './time-request.presenter';
import { matching, withinDates } from './time-requests.reader';

/** Leave and overtime are decided a batch at a time. WFH and time off stand day by day. */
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
  constructor(private readonly dataSource: DataSource) {}

  queue(viewer: Viewer, paging: PageQuery): Promise<Page<RequestRange>> {
    return this.page(viewer, paging, {
      where: sql`r.status = 'PENDING' AND r.member_id <> ${viewer.id}`,
      anyDay: allOf(),
      orderBy: sql`turn`,
    });
  }

  /** Dates never cut a pending range short, since it is decided whole. */
  list(viewer: Viewer, filter: TimeRequestsQuery): Promise<Page<RequestRange>> {
    const dates = withinDates(filter);
    const order = orderOf(filter, SORT_KEYS, { field: 'date', direction: 'DESC' });
    return this.page(viewer, filter, {
      where: allOf(
        matching(viewer, filter, sql`r.status = 'PENDING' OR (${dates})`),
        !decidesTime(viewer) && sql`r.member_id = ${viewer.id}`,
      ),
      anyDay: dates,
      orderBy: sql`${order.by}, turn`,
    });
  }

  private async page(
    viewer: Viewer,
    paging: PageQuery,
    { where, anyDay, orderBy }: Selection,
  ): Promise<Page<RequestRange>> {
    const { manager } = this.dataSource;
    const batches = await selectPage(manager, {
      columns: sql`ids`,
      from: sql`(
        SELECT array_agg(r.id ORDER BY r.date, r.turn) AS ids, min(r.turn) AS turn, min(r.date) AS first_date,
          min(r.created_at) AS created_at
        FROM time_requests r WHERE r.deleted_at IS NULL AND ${where}
        GROUP BY ${RANGE_KEY} HAVING bool_or(${anyDay})) AS ranges`,
      where: allOf(),
      orderBy,
      window: windowOf(paging, DEFAULT_WORK_PAGE_SIZE),
      present: ({ ids }: { ids: string[] }) => ids,
    });
    const requests = byId(await TIME_REQUESTS.loadAll(manager, batches.data.flat()));
    const isLeaveToDecide = ({ type, status, member_id }: TimeRequest): boolean =>
      type === 'DAY_OFF' && status === 'PENDING' && actsAsHrFor(viewer, member_id);
    const leave = [...requests.values()].filter(isLeaveToDecide);
    const [leftIn, awayDuring] = await Promise.all([
      this.balancesOf(leave),
      this.teammatesAwayDuring(leave),
    ]);

    const data = batches.data
      .map((ids) => ids.flatMap((id) => requests.get(id) ?? []))
      .flatMap((batch) => {
        const [first] = batch;
        if (!first) return [];
        const years = isLeaveToDecide(first)
          ? [...new Set(batch.map(({ date }) => yearOf(date)))]
          : [];
        return {
          id: first.id,
          requests: batch,
          left_afterwards: years.map((year) => ({ year, days: leftIn(first.member_id, year) })),
          teammates_away: [
            ...byId(
              batch.flatMap(({ id }) => awayDuring.get(id) ?? []).map(({ teammate }) => teammate),
            ).values(),
          ],
        };
      });
    return { data, total: batches.total };
  }

  private async balancesOf(leave: TimeRequest[]): Promise<Allowances> {
    const { manager } = this.dataSource;
    const memberIds = uniqueIds(leave.map(({ member_id }) => member_id));
    const allowances = await loadAllowances(manager, await loadSettings(manager), memberIds);
    const rows = await query<{ key: string; days: number }>(
      manager,
      sql`SELECT r.member_id || ' ' || to_char(r.date, 'YYYY') AS key, sum(r.billable_days) AS days
        FROM time_requests r WHERE ${IS_STANDING} AND r.member_id = ANY(${memberIds}) GROUP BY key`,
    );
    const used = new Map(rows.map(({ key, days }) => [key, days]));
    return (memberId, year) =>
      Math.max(0, allowances(memberId, year) - (used.get(`${memberId} ${year}`) ?? 0));
  }

  private async teammatesAwayDuring(
    leave: TimeRequest[],
  ): Promise<Map<string, { teammate: Person }[]>> {
    const rows = await query<{ id: string; teammate: Person }>(
      this.dataSource.manager,
      sql`SELECT asked.id, ${PERSON_JSON} AS teammate FROM time_requests asked
        JOIN time_requests r ON r.date = asked.date AND r.member_id <> asked.member_id AND r.type = 'DAY_OFF'
          AND (r.time_range = asked.time_range OR 'FULL_DAY' IN (r.time_range, asked.time_range))
        JOIN members m ON m.id = r.member_id
        WHERE asked.id = ANY(${idsOf(leave)}) AND ${IS_STANDING} AND EXISTS (
          SELECT FROM team_members mine JOIN team_members theirs USING (team_id)
          WHERE mine.member_id = asked.member_id AND theirs.member_id = r.member_id)
        ORDER BY ${BY_MEMBER_NAME}`,
    );
    return groupBy(rows, ({ id }) => id);
  }
}
