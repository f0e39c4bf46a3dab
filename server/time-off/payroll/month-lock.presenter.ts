import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import type { LockedMonth } from './payroll.dto';

export const LOCKED_MONTHS = new RecordSource({
  what: 'Locked month',
  id: sql`l.id`,
  columns: sql`l.id, l.version, l.created_at, l.updated_at, l.month, ${personWithId(sql`l.created_by`)} AS created_by`,
  from: sql`locked_months l`,
  exists: sql`l.unlocked_at IS NULL`,
  present: withInstants<LockedMonth>,
});
