import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { allOf, isAnyOf, sql, type Sql } from '../../platform/database/sql';
import { assertListedOnce } from '../../platform/errors/api-error';
import { assertDateOrder, eitherOf, orderOf, windowOf } from '../../platform/http/paging';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { byId, uniqueIds } from '../../platform/utils/collections';
import { type Calendars, loadCalendars, lockTimeOff } from '../calendars/calendars';
import type { TimeRequestsQuery } from './time-request-inputs.dto';
import type { TimeRequest } from './time-request-views.dto';
import { redactTimeRequest, timeRequestVisibleTo } from './time-request.policy';
import { TIME_REQUESTS } from './time-request.presenter';

const SORT_KEYS = { date: sql`r.date`, created_at: sql`r.created_at` };

export function withinDates({ start_date, end_date }: TimeRequestsQuery): Sql {
  assertDateOrder({ start_date, end_date });
  return allOf(start_date && sql`r.date >= ${start_date}`, end_date && sql`r.date <= ${end_date}`);
}

export function matching(
  viewer: Viewer,
  filter: TimeRequestsQuery,
  dates = withinDates(filter),
): Sql {
  const { batch_id, member_id, team_id, type } = filter;
  return allOf(
    timeRequestVisibleTo(viewer),
    batch_id && sql`r.batch_id = ${batch_id}`,
    member_id && sql`r.member_id = ${member_id}`,
    team_id && sql`r.member_id IN (SELECT member_id FROM team_members WHERE team_id = ${team_id})`,
    type && sql`r.type = ${type}`,
    dates,
    isAnyOf(sql`r.status`, eitherOf(filter.status, filter.statuses)),
  );
}

@Injectable()
export class TimeRequestsReader {
  constructor(private readonly manager: EntityManager) {}

  async list(viewer: Viewer, filter: TimeRequestsQuery): Promise<Page<TimeRequest>> {
    const order = orderOf(filter, SORT_KEYS, { field: 'date', direction: 'DESC' });
    const { data, total } = await TIME_REQUESTS.page(this.manager, {
      where: matching(viewer, filter),
      orderBy: sql`${order.by}, r.created_at, r.id`,
      window: windowOf(filter),
    });
    return { data: data.map((request) => redactTimeRequest(viewer, request)), total };
  }

  count(viewer: Viewer, filter: TimeRequestsQuery): Promise<number> {
    return TIME_REQUESTS.count(this.manager, matching(viewer, filter));
  }

  async get(viewer: Viewer, id: string): Promise<TimeRequest> {
    return redactTimeRequest(
      viewer,
      await TIME_REQUESTS.load(this.manager, id, timeRequestVisibleTo(viewer)),
    );
  }
}

/** Starts a change to these requests. Those that the actor may not see are left out. */
export async function lockRequests(
  tx: Transaction,
  ids: string[],
): Promise<{ listed: Map<string, TimeRequest>; memberIds: string[]; calendars: Calendars }> {
  assertListedOnce(ids, msg('request'));
  await lockTimeOff(tx);
  const where = allOf(sql`r.id = ANY(${ids})`, timeRequestVisibleTo(tx.actor));
  const requests = await TIME_REQUESTS.where(tx.manager, where);
  const memberIds = uniqueIds(requests.map(({ member_id }) => member_id));
  return { listed: byId(requests), memberIds, calendars: await loadCalendars(tx, memberIds) };
}
