import { ForwardMigration } from './forward-migration';

const TABLES = `
  CREATE TABLE term_changes (
    term text NOT NULL,
    effective_from date NOT NULL,
    value jsonb NOT NULL,
    PRIMARY KEY (term, effective_from)
  );

  CREATE TABLE employment_periods (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    member_id uuid NOT NULL REFERENCES members,
    start_date date,
    end_date date CHECK (end_date >= start_date),
    work_days integer[] CHECK (cardinality(work_days) > 0 AND work_days <@ '{1,2,3,4,5,6,7}'),
    work_hours numeric(3, 1) CHECK (work_hours > 0)
  );
  CREATE INDEX ON employment_periods (member_id);

  CREATE TABLE parking_enrolments (
    member_id uuid NOT NULL REFERENCES members,
    effective_from date NOT NULL,
    has_parking boolean NOT NULL,
    PRIMARY KEY (member_id, effective_from)
  );

  -- An unlocked month keeps its row, which says when it was first locked.
  ALTER TABLE locked_months ADD unlocked_at timestamptz, DROP CONSTRAINT locked_months_month_key;
  CREATE UNIQUE INDEX ON locked_months (month) WHERE unlocked_at IS NULL;

  CREATE TABLE payroll_lines (
    lock_id uuid NOT NULL REFERENCES locked_months ON DELETE CASCADE,
    member_id uuid NOT NULL REFERENCES members,
    name text NOT NULL,
    code text,
    is_staff boolean NOT NULL,
    has_parking boolean NOT NULL,
    entries jsonb NOT NULL,
    warnings jsonb NOT NULL,
    PRIMARY KEY (lock_id, member_id)
  );

  ALTER TABLE time_requests
    ADD insured_days numeric(2, 1) NOT NULL DEFAULT 0 CHECK (insured_days IN (0, 0.5, 1)),
    ADD annual_days numeric(2, 1) NOT NULL DEFAULT 0 CHECK (annual_days IN (0, 0.5, 1)),
    ADD keeps_pay boolean NOT NULL DEFAULT false,
    DROP CONSTRAINT time_requests_leave_type_check,
    ADD CONSTRAINT time_requests_leave_type_check CHECK (leave_type IN
      ('Personal', 'Sick', 'Paid', 'Unpaid', 'Maternity', 'Paternity', 'Marriage', 'Bereavement'));
  UPDATE time_requests SET annual_days = billable_days WHERE billable_days > 0;
  CREATE INDEX ON time_requests (member_id, date) INCLUDE (status, ot_hours)
    WHERE type = 'OT' AND deleted_at IS NULL;

  -- The year from which an upgraded studio gets the new leave defaults, until HR has looked at them.
  ALTER TABLE studio ADD leave_defaults_from integer;
  UPDATE studio SET leave_defaults_from =
    (SELECT extract(year FROM max(date)) + 1 FROM time_requests WHERE deleted_at IS NULL);`;

const LOCKS = `(
  SELECT id, terms, (month || '-01')::date AS first_day,
    ((month || '-01')::date + interval '1 month')::date AS next_month
  FROM locked_months)`;

const NEW_DEFAULTS = `'{
  "prorates_leave": true,
  "seniority_days": 1,
  "holiday_ot_rate": 3,
  "sick_leave": {"draws_on": "YEARLY_LIMIT", "paid_by": "INSURANCE", "limit": 30}
}'::jsonb`;

// Open months followed the present settings, and each locked month had its own copy.
const TERMS = `
  CREATE TEMPORARY TABLE present_terms ON COMMIT DROP AS
  SELECT key AS term, value FROM studio, jsonb_each('{
      "prorates_leave": false,
      "seniority_days": 0,
      "seniority_years": 5,
      "carry_over_days": 0,
      "carry_over_until": "03-31",
      "ot_limit_per_day": 4,
      "ot_limit_per_month": 40,
      "ot_limit_per_year": 200,
      "personal_leave": {"draws_on": "ANNUAL_LEAVE", "paid_by": "COMPANY", "limit": null},
      "paid_leave": {"draws_on": "ANNUAL_LEAVE", "paid_by": "COMPANY", "limit": null},
      "sick_leave": {"draws_on": "ANNUAL_LEAVE", "paid_by": "COMPANY", "limit": null},
      "maternity_leave": {"draws_on": "NOTHING", "paid_by": "INSURANCE", "limit": null},
      "paternity_leave": {"draws_on": "NOTHING", "paid_by": "INSURANCE", "limit": null},
      "marriage_leave": {"draws_on": "EVENT_LIMIT", "paid_by": "COMPANY", "limit": 3},
      "bereavement_leave": {"draws_on": "EVENT_LIMIT", "paid_by": "COMPANY", "limit": 3},
      "unpaid_leave": {"draws_on": "NOTHING", "paid_by": "NOBODY", "limit": null}
    }'::jsonb || jsonb_build_object(
      'work_days', work_days, 'work_hours', work_hours, 'day_off_per_year', day_off_per_year,
      'day_off_per_month', day_off_per_month, 'wfh_per_week', wfh_per_week,
      'time_off_per_week', time_off_per_week, 'backdate_days', backdate_days,
      'holiday_ot_rate', holiday_ot_rate, 'parking_fee', parking_fee, 'credit_hours', credit_hours));

  CREATE TEMPORARY TABLE turning_days ON COMMIT DROP AS
  SELECT date '1900-01-01' AS day
  UNION SELECT unnest(ARRAY[first_day, next_month]) FROM ${LOCKS} l
  UNION SELECT make_date(leave_defaults_from, 1, 1) FROM studio WHERE leave_defaults_from IS NOT NULL;

  INSERT INTO term_changes (term, effective_from, value)
  SELECT term, day, value FROM (
    SELECT term, day, value, lag(value) OVER (PARTITION BY term ORDER BY day) AS earlier FROM (
      SELECT term, day, coalesce(
        CASE WHEN extract(year FROM day) >= coalesce(leave_defaults_from, 0) THEN ${NEW_DEFAULTS} -> term END,
        (SELECT terms -> term FROM ${LOCKS} l WHERE first_day = day),
        value) AS value
      FROM studio, present_terms, turning_days) AS dated) AS compared
  WHERE value IS DISTINCT FROM earlier;`;

// A Client has a period only if they once worked here.
const EMPLOYMENT = `
  INSERT INTO employment_periods (member_id, start_date, end_date)
  SELECT id, start_date, CASE WHEN ended IS NOT NULL THEN greatest(ended, start_date) END FROM (
    SELECT m.id, start_date, coalesce(deactivated_on,
      CASE WHEN type = 'Client' THEN (m.updated_at AT TIME ZONE 'UTC')::date END) AS ended
    FROM members m
    WHERE type <> 'Client' OR start_date IS NOT NULL
      OR EXISTS (SELECT FROM time_requests WHERE member_id = m.id)) AS workers;

  -- Leave could be taken outside employment, where there is now no entitlement to pay it from.
  -- And a locked month did not note the quotas that it was paid under.
  UPDATE time_requests r SET keeps_pay = true FROM employment_periods p
  WHERE p.member_id = r.member_id AND r.billable_days > 0
    AND (r.date < p.start_date OR r.date > p.end_date OR to_char(r.date, 'YYYY-MM') IN (SELECT month FROM locked_months));

  CREATE TEMPORARY TABLE locked_days ON COMMIT DROP AS
  SELECT l.id AS lock_id, day::date,
    EXISTS (SELECT FROM holidays WHERE date = day::date AND deleted_at IS NULL) AS is_holiday,
    terms -> 'work_days' @> to_jsonb(extract(isodow FROM day)::integer) AS is_weekday,
    terms -> 'holiday_ot_rate' AS holiday_ot_rate, terms -> 'parking_fee' AS parking_fee
  FROM ${LOCKS} l, generate_series(first_day::timestamp, next_month - 1, '1 day') AS day;

  CREATE TEMPORARY TABLE locked_people ON COMMIT DROP AS
  SELECT l.id AS lock_id, key::uuid AS member_id,
    greatest(first_day, (value ->> 'start_date')::date) AS first_day,
    least(next_month - 1, (value ->> 'end_date')::date) AS last_day,
    (value -> 'has_parking')::boolean AS has_parking, (value -> 'is_staff')::boolean AS is_staff
  FROM ${LOCKS} l, jsonb_each(terms -> 'people');
  DELETE FROM locked_people WHERE last_day < first_day;
  CREATE INDEX ON locked_people (member_id);
  ANALYZE locked_days, locked_people;

  INSERT INTO parking_enrolments (member_id, effective_from, has_parking)
  SELECT id, day, has_parking FROM (
    SELECT id, day, has_parking, lag(has_parking, 1, false) OVER (PARTITION BY id ORDER BY day) AS earlier FROM (
      SELECT m.id, day, CASE WHEN day IN (SELECT day FROM locked_days)
        THEN EXISTS (SELECT FROM locked_people p
                     WHERE member_id = m.id AND p.has_parking AND day BETWEEN first_day AND last_day)
        ELSE m.has_parking AND type <> 'Client' AND (deactivated_on < start_date) IS NOT TRUE END AS has_parking
      FROM members m, LATERAL (
        SELECT day FROM turning_days
        UNION SELECT unnest(ARRAY[first_day, last_day + 1]) FROM locked_people WHERE member_id = m.id) AS days
      ) AS dated) AS compared
  WHERE has_parking <> earlier;`;

// The figures that 0.1.0 worked out for a locked month whenever it was read.
const PAYROLL_LINES = `
  WITH asked AS (
    SELECT lock_id, r.*, is_holiday, is_weekday, holiday_ot_rate, CASE
        WHEN time_range = 'FULL_DAY' THEN 1
        WHEN time_range IS NOT NULL THEN 0.5
        WHEN type = 'OT' THEN ot_hours
        ELSE round(extract(epoch FROM (time_off ->> 'to')::time - (time_off ->> 'from')::time) / 3600, 2)
      END AS quantity
    FROM time_requests r JOIN locked_days ON day = r.date
    WHERE deleted_at IS NULL AND status = 'APPROVED'
  ), away AS (
    SELECT member_id, date AS day FROM asked WHERE type IN ('DAY_OFF', 'WFH')
    GROUP BY member_id, date HAVING sum(quantity) >= 1
  ), entries AS (
    SELECT lock_id, member_id, date, jsonb_build_object('date', date, 'type', type, 'quantity', quantity) || CASE type
        WHEN 'DAY_OFF' THEN jsonb_build_object('billable_days', billable_days, 'insured_days', 0)
        WHEN 'OT' THEN jsonb_build_object('rate',
          CASE WHEN is_holiday THEN holiday_ot_rate WHEN is_weekday THEN '1.5' ELSE '2' END)
        ELSE '{}' END AS entry
    FROM asked
    UNION ALL
    SELECT lock_id, member_id, day, jsonb_build_object('date', day, 'type', 'PARKING', 'quantity', 1, 'fee', parking_fee)
    FROM locked_people p JOIN locked_days d USING (lock_id)
    WHERE has_parking AND day BETWEEN first_day AND last_day AND is_weekday AND NOT is_holiday
      AND NOT EXISTS (SELECT FROM away WHERE member_id = p.member_id AND day = d.day)
    UNION ALL
    SELECT lock_id, member_id, day, jsonb_build_object('date', day, 'type', 'WORK', 'quantity', work_hours)
    FROM locked_people JOIN locked_days USING (lock_id), studio
    WHERE day BETWEEN first_day AND last_day AND is_weekday AND NOT is_holiday
      AND (is_staff OR locked_people.has_parking OR (lock_id, member_id) IN (SELECT lock_id, member_id FROM asked))
  ), lines AS (
    SELECT lock_id, member_id, jsonb_agg(entry ORDER BY date) AS entries FROM entries GROUP BY lock_id, member_id
  )
  INSERT INTO payroll_lines (lock_id, member_id, name, code, is_staff, has_parking, entries, warnings)
  SELECT lock_id, member_id, m.name, m.employee_code, coalesce(p.is_staff, false), coalesce(p.has_parking, false),
    coalesce(entries, '[]'), '[]'
  FROM lines FULL JOIN locked_people p USING (lock_id, member_id) JOIN members m ON m.id = member_id;`;

const DROPPED_COLUMNS = `
  ALTER TABLE locked_months DROP terms;
  ALTER TABLE members DROP start_date, DROP has_parking, DROP deactivated_on;
  ALTER TABLE studio DROP work_days, DROP work_hours, DROP day_off_per_year, DROP day_off_per_month,
    DROP wfh_per_week, DROP time_off_per_week, DROP backdate_days, DROP holiday_ot_rate, DROP parking_fee,
    DROP credit_hours;`;

export class DatedTerms1798156800024 extends ForwardMigration {
  protected readonly statements = TABLES + TERMS + EMPLOYMENT + PAYROLL_LINES + DROPPED_COLUMNS;
}
