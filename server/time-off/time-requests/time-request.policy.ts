import type { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import { decidesTime, isStaff, type Viewer } from '../../contract/people';
import { canCancelAfternoon, hasStarted } from '../../contract/time-requests';
import { assertMonthOpen } from '../../people/dated-changes/dated-changes';
import { assertHaveWorkedHere } from '../../people/members/active-members';
import { HAS_WORKED_HERE } from '../../people/members/member-sql';
import { query, type Sql, sql } from '../../platform/database/sql';
import { conflict, forbidden, notFound } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { missingFrom, pick } from '../../platform/utils/collections';
import type { Calendars } from '../calendars/calendars';
import type { TimeRequest } from './time-request-views.dto';
import { TIME_ERRORS } from './time-request.messages';

/** Staff see that a colleague will be away, and so never a request that was rejected. */
export function timeRequestVisibleTo(viewer: Viewer): Sql {
  if (decidesTime(viewer)) return sql`TRUE`;
  const isOwn = sql`r.member_id = ${viewer.id}`;
  return isStaff(viewer) ? sql`${isOwn} OR r.status <> 'REJECTED'` : isOwn;
}

export const seesCertificateOf = (viewer: Viewer, id: Sql): Sql =>
  sql`EXISTS (SELECT FROM time_requests r WHERE r.id = ${id} AND r.deleted_at IS NULL
    AND (${decidesTime(viewer)} OR r.member_id = ${viewer.id}))`;

/** Names what is shown, not what is hidden, so that a new field starts out private. */
export function redactTimeRequest(viewer: Viewer, request: TimeRequest): TimeRequest {
  if (decidesTime(viewer) || request.member_id === viewer.id) return request;
  return {
    ...pick(request, [
      'id',
      'version',
      'created_at',
      'updated_at',
      'batch_id',
      'member_id',
      'member',
      'type',
      'status',
      'date',
      'time_range',
      'time_off',
    ]),
    ot_hours: null,
    note: null,
    leave_type: null,
    billable_days: null,
    insured_days: null,
    certificate: null,
    is_billable: null,
    moderated_by: null,
    moderator: null,
    rejected_reason: null,
  };
}

/** For an edit or a deletion. */
export function assertMayAlter(
  actor: Viewer,
  request: TimeRequest,
  calendars: Calendars,
  { isCancellingAfternoon = false } = {},
): void {
  const isOwn = request.member_id === actor.id;
  if (!isOwn && !decidesTime(actor)) throw forbidden(TIME_ERRORS.notOwn);
  assertMonthOpen(calendars, request.date);
  const isInTime = isCancellingAfternoon
    ? canCancelAfternoon(request, calendars.now)
    : !hasStarted(request, calendars.now);
  if (isOwn && !isInTime) throw conflict(TIME_ERRORS.started);
}

export async function assertMayReadTimeOf(
  manager: EntityManager,
  viewer: Viewer,
  memberId: string,
): Promise<void> {
  if (memberId === viewer.id) return;
  const found = await query(
    manager,
    sql`SELECT FROM members m WHERE m.id = ${memberId} AND ${HAS_WORKED_HERE}`,
  );
  if (found.length === 0 || !isStaff(viewer)) throw notFound(msg('Member'));
  if (!decidesTime(viewer)) throw forbidden(TIME_ERRORS.quotaHidden);
}

export async function assertMayAskFor(
  { manager, actor }: Transaction,
  memberIds: string[],
): Promise<void> {
  const otherIds = missingFrom([actor.id], memberIds);
  if (otherIds.length > 0 && !decidesTime(actor)) throw forbidden(TIME_ERRORS.forSomeoneElse);
  await assertHaveWorkedHere(manager, 'member_id', otherIds);
}
