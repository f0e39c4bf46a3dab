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

/** The contract's `WorkCalendar.hoursOn`. */
export const hoursWorkedOn = (memberId: Sql, day: Sql): Sql => sql`coalesce((
  SELECT coalesce(period.work_hours, ${termOn('work_hours', day)}::numeric) FROM employment_periods period
  WHERE period.member_id = ${memberId} AND daterange(period.start_date, period.end_date, '[]') @> (${day})
    AND coalesce(to_jsonb(period.work_days), ${termOn('work_days', day)}) @> to_jsonb(extract(isodow FROM ${day})::integer)
    AND NOT EXISTS (SELECT FROM holidays WHERE date = ${day} AND deleted_at IS NULL)), 0)`;

/** On any day from the first to the last. */
export const isEmployed = (memberId: Sql, first: Sql, last = first): Sql => sql`EXISTS (
  SELECT FROM employment_periods period WHERE period.member_id = ${memberId}
    AND daterange(period.start_date, period.end_date, '[]') && daterange(${first}, ${last}, '[]') OFFSET 0)`;
