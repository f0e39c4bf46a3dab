import { EXEC_CODES } from '../../contract/people';
import { IS_STAFF, personWithId } from '../../people/members/member-sql';
import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import { folded, jsonList, type Sql, sql } from '../../platform/database/sql';
import { LAST_POSTED_WEEK } from '../../work/completions/share-sql';
import type { Bonus } from './bonus.dto';

/** A table of those who have points in a month. */
export const pointsIn = (month: Sql): Sql => sql`(
  SELECT member_id, sum(points) AS points FROM point_entries
  WHERE week_time_id >= (${month} || '-01')::date AND week_time_id < (${month} || '-01')::date + interval '1 month'
  GROUP BY member_id HAVING sum(points) > 0) AS earned`;

/** A table of the admins and execs who can sign in. */
export const APPROVERS = sql`(
  SELECT m.id FROM members m WHERE ${IS_STAFF} AND m.status = 'Active' AND m.password_hash IS NOT NULL
    AND (m.is_admin OR m.id IN (
      SELECT member_id FROM member_roles JOIN roles r ON r.id = role_id WHERE r.code = ANY(${EXEC_CODES})))) AS approver`;

/** Before a studio's first posting, that begins with its first work, or the week before the bonus. */
const NEXT_WEEK_TO_POST = sql`coalesce(${LAST_POSTED_WEEK} + 7,
  date_trunc('week', least((SELECT min(day) FROM completions), b.created_at::date - 7)::timestamp))`;

export const IS_SELF_APPROVED = sql`(b.approved_by = b.changed_by) IS TRUE`;

/** Approval stores each name and code. */
const SHARES = jsonList(
  sql`json_build_object('id', m.id, 'name', coalesce(s.name, m.name), 'avatar', m.avatar,
        'employee_code', CASE WHEN s.name IS NULL THEN m.employee_code ELSE s.employee_code END,
        'points', s.points, 'amount', s.amount, 'reason', s.reason)`,
  sql`bonus_shares s JOIN members m ON m.id = s.member_id WHERE s.bonus_id = b.id`,
  sql`s.points DESC, ${folded(sql`coalesce(s.name, m.name)`)}, m.id`,
);

export const BONUSES = new RecordSource({
  what: 'Bonus',
  id: sql`b.id`,
  columns: sql`b.id, b.version, b.created_at, b.updated_at, b.month, b.pool,
    ${personWithId(sql`b.approved_by`)} AS approved_by, ${SHARES} AS shares,
    ${personWithId(sql`b.changed_by`)} AS changed_by, ${IS_SELF_APPROVED} AS is_self_approved,
    b.approved_by IS NULL AND EXISTS (SELECT FROM ${APPROVERS} WHERE id <> b.changed_by) AS needs_second_person,
    b.approved_by IS NULL AND (b.month || '-01')::date + interval '1 month' > ${NEXT_WEEK_TO_POST} AS is_month_open,
    b.approved_by IS NULL AND EXISTS (
      SELECT FROM ${pointsIn(sql`b.month`)}
        FULL JOIN (SELECT * FROM bonus_shares WHERE bonus_id = b.id AND points > 0) AS s USING (member_id)
      WHERE s.points IS DISTINCT FROM earned.points) AS is_outdated`,
  from: sql`bonuses b`,
  exists: sql`TRUE`,
  present: withInstants<Bonus>,
});
