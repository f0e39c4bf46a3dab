import { msg } from '../../contract/messages';
import { amountOf } from '../../contract/time-requests';
import { decidedColumnsOf } from '../../people/decisions/decisions';
import { withInstants } from '../../platform/database/instants';
import { RecordSource } from '../../platform/database/record-source';
import type { WithDates } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { attachmentsOf } from '../../records/files/attachment';
import type { TimeRequest } from './time-request-views.dto';

type TimeRequestRow = Omit<WithDates<TimeRequest>, 'is_billable'>;

function presentTimeRequest(row: TimeRequestRow): TimeRequest {
  const isLeave = row.type === 'DAY_OFF';
  return {
    ...withInstants(row),
    billable_days: isLeave ? row.billable_days : null,
    insured_days: isLeave ? row.insured_days : null,
    is_billable: isLeave ? row.billable_days === amountOf(row) : row.status !== 'REJECTED',
  };
}

/** Whole records. Pass them through `redactTimeRequest` before they leave the server. */
export const TIME_REQUESTS = new RecordSource({
  what: msg('Time request'),
  id: sql`r.id`,
  columns: sql`${decidedColumnsOf(sql`r`)}, r.batch_id, r.type, r.date, r.time_range, r.time_off,
    r.ot_hours, r.leave_type, r.billable_days, r.insured_days,
    CASE WHEN r.type = 'DAY_OFF' THEN ${attachmentsOf('time-request', sql`r.id`)} -> 0 END AS certificate`,
  from: sql`time_requests r`,
  exists: sql`r.deleted_at IS NULL`,
  present: presentTimeRequest,
});

/** Pending or approved, and not deleted. */
export const IS_PENDING_OR_APPROVED = sql`r.deleted_at IS NULL AND r.status <> 'REJECTED'`;
