import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import type { Holiday } from './holidays.dto';

export const HOLIDAYS = new RecordSource({
  what: 'Holiday',
  id: sql`id`,
  columns: sql`id, version, created_at, updated_at, date, name`,
  from: sql`holidays`,
  exists: sql`deleted_at IS NULL`,
  present: withInstants<Holiday>,
});
