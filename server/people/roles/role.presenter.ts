import { RecordSource } from '../../platform/database/record-source';
import { sql } from '../../platform/database/sql';
import type { CountedRole } from './roles.dto';

export const ROLES = new RecordSource({
  what: 'Role',
  id: sql`r.id`,
  columns: sql`r.id, r.name, r.code, (SELECT count(*) FROM member_roles WHERE role_id = r.id) AS member_count`,
  from: sql`roles r`,
  exists: sql`TRUE`,
  present: (role: CountedRole) => role,
});
