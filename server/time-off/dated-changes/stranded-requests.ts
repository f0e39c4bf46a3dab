import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import type { RequestType } from '../../contract/time-requests';
import { query, queryIds, sql } from '../../platform/database/sql';
import { idsOf } from '../../platform/utils/collections';
import type { Calendars } from '../calendars/calendars';
import type { TimeRequest } from '../time-requests/time-request-views.dto';
import { IS_PENDING_OR_APPROVED, TIME_REQUESTS } from '../time-requests/time-request.presenter';

/** The dates with requests on which the studio's own week or holidays differ. */
async function changedDates(
  manager: EntityManager,
  before: Calendars,
  after: Calendars,
): Promise<Day[]> {
  const dates = await queryIds(manager, sql`SELECT DISTINCT date AS id FROM time_requests`);
  return dates.filter(
    (date) =>
      before.studio.isHoliday(date) !== after.studio.isHoliday(date) ||
      !isDeepStrictEqual(
        before.studio.termsOn(date).work_days,
        after.studio.termsOn(date).work_days,
      ),
  );
}

/** The requests whose date was valid for them before a change, and is not after it. */
export async function strandedRequests(
  manager: EntityManager,
  before: Calendars,
  after: Calendars,
  memberIds?: string[],
): Promise<TimeRequest[]> {
  const mayBeStranded = memberIds
    ? sql`r.member_id = ANY(${memberIds})`
    : sql`r.date = ANY(${await changedDates(manager, before, after)})`;
  const requests = await query<{ id: string; member_id: string; type: RequestType; date: Day }>(
    manager,
    sql`SELECT r.id, r.member_id, r.type, r.date FROM time_requests r
      WHERE ${IS_PENDING_OR_APPROVED} AND ${mayBeStranded} ORDER BY r.date, r.quota_order`,
  );
  const stranded = requests.filter(
    ({ member_id, type, date }) =>
      before.calendarOf(member_id).takesRequest(type, date) &&
      !after.calendarOf(member_id).takesRequest(type, date),
  );
  return TIME_REQUESTS.loadAll(manager, idsOf(stranded));
}
