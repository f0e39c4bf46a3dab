import { ForwardMigration } from './forward-migration';

const WORK_COLUMNS = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL,
  created_by uuid NOT NULL REFERENCES members,
  deleted_at timestamptz,
  deletion_id uuid CHECK ((deletion_id IS NULL) = (deleted_at IS NULL))`;

const DECISION_COLUMNS = `
  member_id uuid NOT NULL REFERENCES members,
  moderated_by uuid REFERENCES members CHECK (moderated_by <> member_id),
  moderated_at timestamptz CHECK ((moderated_at IS NULL) = (moderated_by IS NULL)),
  rejected_reason text CHECK ((rejected_reason IS NOT NULL) = (status = 'REJECTED')),
  note text`;

export class Requests1798156800008 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE studio
      ADD COLUMN work_days integer[] NOT NULL DEFAULT '{1,2,3,4,5}'
        CHECK (cardinality(work_days) > 0 AND work_days <@ '{1,2,3,4,5,6,7}'),
      ADD COLUMN work_hours numeric(3, 1) NOT NULL DEFAULT 8,
      ADD COLUMN day_off_per_year numeric(4, 1) NOT NULL DEFAULT 12,
      ADD COLUMN day_off_per_month numeric(4, 1) NOT NULL DEFAULT 3,
      ADD COLUMN wfh_per_week numeric(4, 1) NOT NULL DEFAULT 2.5,
      ADD COLUMN time_off_per_week numeric(4, 1) NOT NULL DEFAULT 2,
      ADD COLUMN backdate_days integer NOT NULL DEFAULT 30,
      ADD COLUMN holiday_ot_rate integer NOT NULL DEFAULT 2 CHECK (holiday_ot_rate IN (2, 3)),
      ADD COLUMN parking_fee integer NOT NULL DEFAULT 5000,
      ADD COLUMN org_chart_url text,
      ADD COLUMN role_definitions_url text,
      ADD COLUMN feedback_url text;

    ALTER TABLE members
      ADD COLUMN phone text,
      ADD COLUMN birthday date,
      ADD COLUMN payment_information jsonb,
      ADD COLUMN employee_code text,
      ADD COLUMN start_date date,
      ADD COLUMN has_parking boolean NOT NULL DEFAULT false;
    CREATE UNIQUE INDEX ON members (lower(employee_code));

    CREATE TABLE holidays (
      ${WORK_COLUMNS},
      date date NOT NULL,
      name text NOT NULL CHECK (name <> '')
    );
    CREATE UNIQUE INDEX ON holidays (date) WHERE deleted_at IS NULL;

    -- Leave takes its quota in this order.
    CREATE SEQUENCE time_request_turns;

    CREATE TABLE time_requests (
      ${WORK_COLUMNS},
      ${DECISION_COLUMNS},
      batch_id uuid NOT NULL,
      turn bigint NOT NULL DEFAULT nextval('time_request_turns'),
      type text NOT NULL CHECK (type IN ('DAY_OFF', 'WFH', 'TIME_OFF', 'OT')),
      status text NOT NULL CHECK (status IN ('PENDING', 'APPROVED', 'REJECTED')),
      date date NOT NULL,
      time_range text CHECK (time_range IN ('FULL_DAY', 'MORNING', 'AFTERNOON')),
      time_off jsonb CHECK ((time_off IS NOT NULL) = (type = 'TIME_OFF')),
      ot_hours numeric(4, 2) CHECK (ot_hours > 0 AND ot_hours <= 20),
      leave_type text CHECK (leave_type IN ('Personal', 'Sick', 'Paid', 'Unpaid')),
      billable_days numeric(2, 1) NOT NULL DEFAULT 0 CHECK (billable_days IN (0, 0.5, 1)),
      CHECK ((time_range IS NOT NULL) = (type IN ('DAY_OFF', 'WFH'))),
      CHECK ((ot_hours IS NOT NULL) = (type = 'OT')),
      CHECK ((leave_type IS NOT NULL) = (type = 'DAY_OFF'))
    );
    CREATE INDEX ON time_requests (member_id, date);
    CREATE INDEX ON time_requests (date);
    CREATE INDEX ON time_requests (turn) WHERE status = 'PENDING' AND deleted_at IS NULL;

    CREATE TABLE leave_adjustments (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      created_by uuid NOT NULL REFERENCES members,
      member_id uuid NOT NULL REFERENCES members,
      year integer NOT NULL,
      days numeric(4, 1) NOT NULL CHECK (days <> 0),
      reason text NOT NULL CHECK (reason <> '')
    );
    CREATE INDEX ON leave_adjustments (member_id, year);

    CREATE TABLE locked_months (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      created_by uuid NOT NULL REFERENCES members,
      month text NOT NULL UNIQUE CHECK (month ~ '^[0-9]{4}-[0-9]{2}$'),
      terms jsonb NOT NULL
    );

    CREATE TABLE payment_requests (
      ${WORK_COLUMNS},
      ${DECISION_COLUMNS},
      title text NOT NULL CHECK (title <> ''),
      status text NOT NULL CHECK (status IN ('IN_PROGRESS', 'APPROVED', 'REJECTED')),
      expenses jsonb NOT NULL CHECK (jsonb_array_length(expenses) > 0),
      advance bigint NOT NULL CHECK (advance >= 0),
      payment_information jsonb NOT NULL,
      paid_at timestamptz CHECK (paid_at IS NULL OR status = 'APPROVED')
    );
    CREATE INDEX ON payment_requests (member_id, created_at);
    CREATE INDEX ON payment_requests (status, created_at);
  `;
}
