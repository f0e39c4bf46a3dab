import pg from 'pg';
import type { BenchStudio } from './studio';

export const MONTH = '2026-03';

/**
 * Members, the admin among them, who all park, and each have 12 approved requests in every month of the year: 2 days off,
 * 6 at home, 2 of time off and 2 of overtime.
 */
export async function seedPayrollYear(
  { databaseUrl, adminId }: BenchStudio,
  members: number,
): Promise<void> {
  const database = new pg.Client(databaseUrl);
  await database.connect();
  await database.query(
    `INSERT INTO members (id, name, email, type, is_admin, level, status, employee_code)
     SELECT gen_random_uuid(), 'Nguyễn ' || left(md5(n::text), 10), n || '@bench.example', 'Member',
       false, 'Personal', 'Active', 'NV' || n
     FROM generate_series(2, $1) AS n`,
    [members],
  );
  await database.query(`UPDATE members SET employee_code = 'NV1' WHERE id = $1`, [adminId]);
  await database.query(
    `DELETE FROM employment_periods;
     INSERT INTO employment_periods (member_id, start_date)
     SELECT id, date '2015-01-05' + substr(employee_code, 3)::integer FROM members;
     INSERT INTO parking_enrolments SELECT id, '2026-01-01', true FROM members`,
  );
  await database.query(
    `WITH work_days AS (
       SELECT day::date, row_number() OVER (PARTITION BY date_trunc('month', day) ORDER BY day) AS place
       FROM generate_series(date '2026-01-01', date '2026-12-31', '1 day') AS day
       WHERE extract(isodow FROM day) <= 5
     ), asked AS (
       SELECT m.id AS member_id, day, CASE (place + substr(employee_code, 3)::integer) % 20
           WHEN 0 THEN 'DAY_OFF' WHEN 10 THEN 'DAY_OFF' WHEN 2 THEN 'TIME_OFF' WHEN 12 THEN 'TIME_OFF'
           WHEN 4 THEN 'OT' WHEN 14 THEN 'OT' WHEN 1 THEN 'WFH' WHEN 5 THEN 'WFH' WHEN 8 THEN 'WFH'
           WHEN 11 THEN 'WFH' WHEN 15 THEN 'WFH' WHEN 18 THEN 'WFH' END AS type
       FROM members m, work_days WHERE place <= 20
     )
     INSERT INTO time_requests (id, version, created_at, updated_at, created_by, member_id, batch_id,
       type, status, date, time_range, time_off, ot_hours, leave_type, billable_days, annual_days)
     SELECT gen_random_uuid(), 1, now(), now(), $1, member_id, gen_random_uuid(), type, 'APPROVED', day,
       CASE WHEN type IN ('DAY_OFF', 'WFH') THEN 'FULL_DAY' END,
       CASE WHEN type = 'TIME_OFF' THEN '{"from": "09:00", "to": "10:00"}'::jsonb END,
       CASE WHEN type = 'OT' THEN 2 END,
       CASE WHEN type = 'DAY_OFF' THEN 'Personal' END,
       (type = 'DAY_OFF' AND day < '2026-07-01')::integer, (type = 'DAY_OFF' AND day < '2026-07-01')::integer
     FROM asked WHERE type IS NOT NULL ORDER BY day`,
    [adminId],
  );
  // Autovacuum would do this within a minute, in mid-run.
  await database.query('VACUUM ANALYZE');
  await database.end();
}
