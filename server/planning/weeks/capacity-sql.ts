import { studioDays, workedDays } from '../../people/employment/employment-sql';
import { sql, type Sql } from '../../platform/database/sql';

const HOURS_AWAY = sql`CASE r.type
  WHEN 'TIME_OFF' THEN extract(epoch FROM (r.time_off->>'to')::time - (r.time_off->>'from')::time) / 3600
  ELSE worked.hours * CASE r.time_range WHEN 'FULL_DAY' THEN 1 ELSE 0.5 END END`;

export const daysOfWeek = (week: Sql): Sql =>
  studioDays(sql`${week} + unnest('{0,1,2,3,4,5,6}'::integer[])`);

/** The hours that a member works on some `studioDays`, less approved day-off and time-off. */
export const capacityOn = (memberId: Sql, days: Sql): Sql => sql`(
  SELECT round(coalesce(sum(greatest(0, worked.hours - coalesce((
    SELECT sum(${HOURS_AWAY}) FROM time_requests r
    WHERE r.member_id = ${memberId} AND r.date = worked.day AND r.deleted_at IS NULL
      AND r.status = 'APPROVED' AND r.type IN ('DAY_OFF', 'TIME_OFF')), 0))), 0), 2)
  FROM ${workedDays(memberId, days)} AS worked)`;

export const capacityOf = (memberId: Sql, week: Sql): Sql => capacityOn(memberId, daysOfWeek(week));
