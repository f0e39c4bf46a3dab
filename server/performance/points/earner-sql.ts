import { sql } from '../../platform/database/sql';

/** Who a member was when an entry was made, which is how leaderboards show its week. */
export interface Earner {
  member_id: string;
  member_name: string;
  is_engineer: boolean;
}

/** Of the member `m`, as they are now. */
export const EARNER_COLUMNS = sql`m.id AS member_id, m.name AS member_name, EXISTS (
  SELECT FROM member_roles JOIN roles r ON r.id = role_id
  WHERE member_id = m.id AND (strpos(r.code, 'ENGINEER') > 0 OR r.code = 'TECH_LEAD')) AS is_engineer`;
