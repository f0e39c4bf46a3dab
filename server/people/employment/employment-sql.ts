import { jsonList, sql, type Sql } from '../../platform/database/sql';
import { termOn } from '../settings/term-history';

// These two are for statements that name the members table `m`.
export const PERIODS_JSON = jsonList(
  sql`json_build_object('start_date', start_date, 'end_date', end_date, 'work_days', work_days, 'work_hours', work_hours)`,
  sql`employment_periods WHERE member_id = m.id`,
  sql`start_date NULLS FIRST`,
);
export const PARKING_JSON = jsonList(
  sql`json_build_object('effective_from', effective_from, 'has_parking', has_parking)`,
  sql`parking_enrolments WHERE member_id = m.id`,
  sql`effective_from`,
);

/** A table of these dates, each with what the studio says of it. It is the same for every member. */
export const studioDays = (dates: Sql): Sql => sql`(
  SELECT day, ${termOn('work_hours', sql`day`)}::numeric AS work_hours, ${termOn('work_days', sql`day`)} AS work_days,
    EXISTS (SELECT FROM holidays WHERE date = day AND deleted_at IS NULL) AS is_holiday
  FROM (SELECT ${dates} AS day) AS dates OFFSET 0)`;

/** The contract's `WorkCalendar.hoursOn`: a table of each `day` among `studioDays` that the member works, with its `hours`. */
export const workedDays = (memberId: Sql, days: Sql): Sql => sql`(
  SELECT d.day, coalesce(period.work_hours, d.work_hours) AS hours
  FROM (SELECT * FROM employment_periods WHERE member_id = ${memberId} OFFSET 0) AS period,
    LATERAL (SELECT * FROM ${days} AS d WHERE daterange(period.start_date, period.end_date, '[]') @> d.day OFFSET 0) AS d
  WHERE NOT d.is_holiday
    AND coalesce(to_jsonb(period.work_days), d.work_days) @> to_jsonb(extract(isodow FROM d.day)::integer) OFFSET 0)`;

/** On any day from the first to the last. */
export const isEmployed = (memberId: Sql, first: Sql, last = first): Sql => sql`EXISTS (
  SELECT FROM employment_periods period WHERE period.member_id = ${memberId}
    AND daterange(period.start_date, period.end_date, '[]') && daterange(${first}, ${last}, '[]') OFFSET 0)`;
