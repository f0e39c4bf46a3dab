import { BY_MEMBER_NAME, personWithId } from '../../people/members/member-sql';
import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import { jsonList, type Sql, sql } from '../../platform/database/sql';
import type { Bonus } from './bonus.dto';

/** A table of those who have points in a month. */
export const pointsIn = (month: Sql): Sql => sql`(
  SELECT member_id, sum(points) AS points FROM point_entries
  WHERE week_time_id >= (${month} || '-01')::date AND week_time_id < (${month} || '-01')::date + interval '1 month'
  GROUP BY member_id HAVING sum(points) > 0) AS earned`;

const SHARES = jsonList(
  sql`json_build_object('id', m.id, 'name', m.name, 'avatar', m.avatar, 'employee_code', m.employee_code,
        'points', s.points, 'amount', s.amount, 'reason', s.reason)`,
  sql`bonus_shares s JOIN members m ON m.id = s.member_id WHERE s.bonus_id = b.id`,
  sql`s.points DESC, ${BY_MEMBER_NAME}`,
);

export const BONUSES = new RecordSource({
  what: 'Bonus',
  id: sql`b.id`,
  columns: sql`b.id, b.version, b.created_at, b.updated_at, b.month, b.pool,
    ${personWithId(sql`b.approved_by`)} AS approved_by, ${SHARES} AS shares,
    b.approved_by IS NULL AND EXISTS (
      SELECT FROM ${pointsIn(sql`b.month`)}
        FULL JOIN (SELECT * FROM bonus_shares WHERE bonus_id = b.id AND points > 0) AS s USING (member_id)
      WHERE s.points IS DISTINCT FROM earned.points) AS is_outdated`,
  from: sql`bonuses b`,
  exists: sql`TRUE`,
  present: withInstants<Bonus>,
});
