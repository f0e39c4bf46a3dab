import { decidesTime, isStaff, type Viewer } from '../../contract/people';
import { amountOf } from '../../contract/time-requests';
import { decidedColumnsOf } from '../../people/decisions';
import { RecordSource } from '../../platform/database/record-source';
import { instantsOf, type WithDates } from '../../platform/database/record.entity';
import { sql, type Sql } from '../../platform/database/sql';
import { pick } from '../../platform/utils/collections';
import { attachmentsOf } from '../../records/files/attachment';
import type { TimeRequest } from './time-request-views.dto';

type TimeRequestRow = Omit<WithDates<TimeRequest>, 'is_billable'>;

function presentTimeRequest(row: TimeRequestRow): TimeRequest {
  const isLeave = row.type === 'DAY_OFF';
  return {
    ...row,
    ...instantsOf(row),
    billable_days: isLeave ? row.billable_days : null,
    insured_days: isLeave ? row.insured_days : null,
    is_billable: isLeave ? row.billable_days === amountOf(row) : row.status !== 'REJECTED',
  };
}

/** Whole records. Pass them through `timeRequestSeenBy` before they leave the server. */
export const TIME_REQUESTS = new RecordSource({
  what: 'Time request',
  id: sql`r.id`,
  columns: sql`${decidedColumnsOf(sql`r`)}, r.batch_id, r.type, r.date, r.time_range, r.time_off,
    r.ot_hours, r.leave_type, r.billable_days, r.insured_days,
    CASE WHEN r.type = 'DAY_OFF' THEN ${attachmentsOf('time-request', sql`r.id`)} -> 0 END AS certificate`,
  from: sql`time_requests r`,
  exists: sql`r.deleted_at IS NULL`,
  present: presentTimeRequest,
});

export const IS_STANDING = sql`r.deleted_at IS NULL AND r.status <> 'REJECTED'`;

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
export function timeRequestSeenBy(viewer: Viewer, request: TimeRequest): TimeRequest {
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
