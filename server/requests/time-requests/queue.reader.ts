import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { yearOf } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { BY_MEMBER_NAME, PERSON_JSON } from '../../people/members/member-sql';
import type { Person } from '../../people/members/members.dto';
import { loadSettings } from '../../people/settings/studio-settings';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, query, sql } from '../../platform/database/sql';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { byId, groupBy, idsOf, uniqueIds } from '../../platform/records';
import { type Allowances, loadAllowances } from './leave-ledgers';
import type { TimeRequest, WaitingRequest } from './time-request-views.dto';
import { IS_STANDING, TIME_REQUESTS } from './time-request.presenter';

/** What a decider needs to decide: each batch of pending requests, oldest first, with its consequences. */
@Injectable()
export class QueueReader {
  constructor(private readonly dataSource: DataSource) {}

  async list(viewer: Viewer, paging: PageQuery): Promise<Page<WaitingRequest>> {
    const { manager } = this.dataSource;
    const batches = await selectPage(manager, {
      columns: sql`ids`,
      from: sql`(
        SELECT array_agg(id ORDER BY date, turn) AS ids, min(turn) AS turn FROM time_requests
        WHERE status = 'PENDING' AND deleted_at IS NULL AND member_id <> ${viewer.id}
        GROUP BY batch_id, member_id, type) AS batches`,
      where: allOf(),
      orderBy: sql`turn`,
      window: windowOf(paging, DEFAULT_WORK_PAGE_SIZE),
      present: ({ ids }: { ids: string[] }) => ids,
    });
    const requests = byId(await TIME_REQUESTS.loadAll(manager, batches.data.flat()));
    const leave = [...requests.values()].filter(({ type }) => type === 'DAY_OFF');
    const [leftIn, awayDuring] = await Promise.all([
      this.balancesOf(leave),
      this.teammatesAwayDuring(leave),
    ]);

    const data = batches.data
      .map((ids) => ids.flatMap((id) => requests.get(id) ?? []))
      .flatMap((batch) => {
        const [first] = batch;
        if (!first) return [];
        const years =
          first.type === 'DAY_OFF' ? [...new Set(batch.map(({ date }) => yearOf(date)))] : [];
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
