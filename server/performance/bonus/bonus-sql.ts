import { type Sql, sql } from '../../platform/database/sql';

/** A condition on `week_time_id`. */
export const isWeekOf = (month: Sql): Sql =>
  sql`week_time_id >= (${month} || '-01')::date AND week_time_id < (${month} || '-01')::date + interval '1 month'`;

/** A table of those who have points in a month. */
export const pointsIn = (month: Sql): Sql => sql`(
  SELECT member_id, sum(points) AS points FROM point_entries WHERE ${isWeekOf(month)}
  GROUP BY member_id HAVING sum(points) > 0) AS earned`;
