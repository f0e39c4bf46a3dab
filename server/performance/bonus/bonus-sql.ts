import { type Sql, sql } from '../../platform/database/sql';
import { IS_STAFF_WHO_SIGNS_IN, OVERSEES } from '../audience';

/** A condition on `week_time_id`. */
export const isWeekOf = (month: Sql): Sql =>
  sql`week_time_id >= (${month} || '-01')::date AND week_time_id < (${month} || '-01')::date + interval '1 month'`;

/** A table of those who have points in a month. */
export const pointsIn = (month: Sql): Sql => sql`(
  SELECT member_id, sum(points) AS points FROM point_entries WHERE ${isWeekOf(month)}
  GROUP BY member_id HAVING sum(points) > 0) AS earned`;

/** A table of the admins and execs who can sign in. */
export const APPROVERS = sql`(
  SELECT viewer.id FROM members viewer WHERE ${IS_STAFF_WHO_SIGNS_IN} AND ${OVERSEES}) AS approver`;

export const hasApproverBesides = (memberId: Sql): Sql =>
  sql`EXISTS (SELECT FROM ${APPROVERS} WHERE approver.id <> ${memberId})`;

/**
 * The most that an author may approve for themselves: their part of the pool by points, rounded up.
 * Points that they took from others by an adjustment still count here, or that would raise it.
 */
export const limitOfAuthor = (authorId: Sql, month: Sql, pool: Sql): Sql => sql`(
  SELECT coalesce(ceil(${pool} * sum(points) FILTER (WHERE member_id = ${authorId}) / sum(points)), 0)::bigint
  FROM (SELECT member_id, sum(points) - least(0, sum(points) FILTER (
          WHERE reason IS NOT NULL AND created_by = ${authorId} AND member_id <> ${authorId})) AS points
        FROM point_entries WHERE ${isWeekOf(month)} GROUP BY member_id) AS undocked
  WHERE points > 0)`;
