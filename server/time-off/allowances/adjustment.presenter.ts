import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import type { LeaveAdjustment } from './allowances.dto';

export const ADJUSTMENTS = new RecordSource({
  what: 'Adjustment',
  id: sql`a.id`,
  columns: sql`a.id, a.version, a.created_at, a.updated_at, a.member_id, a.year, a.days, a.reason,
    ${personWithId(sql`a.created_by`)} AS created_by`,
  from: sql`leave_adjustments a`,
  exists: sql`TRUE`,
  present: withInstants<LeaveAdjustment>,
});
