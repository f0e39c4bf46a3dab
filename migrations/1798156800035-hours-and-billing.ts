import { ForwardMigration } from './forward-migration';

const RECORD = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL`;

const isMonday = (column: string): string => `CHECK (extract(isodow FROM ${column}) = 1)`;

export class HoursAndBilling1798156800035 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE projects
      ADD tracks_time boolean NOT NULL DEFAULT false,
      ADD client_sees_credits boolean NOT NULL DEFAULT false;

    ALTER TABLE allocations
      ADD tentative_hours numeric(5, 2) NOT NULL DEFAULT 0 CHECK (tentative_hours >= 0),
      ADD CHECK (hours = 0 OR tentative_hours = 0);

    CREATE TABLE project_stops (
      project_id uuid NOT NULL REFERENCES projects,
      start_date date NOT NULL,
      end_date date,
      PRIMARY KEY (project_id, start_date)
    );

    CREATE TABLE credit_rules (
      project_id uuid NOT NULL REFERENCES projects,
      effective_from date NOT NULL ${isMonday('effective_from')},
      used_by text NOT NULL CHECK (used_by IN ('ALLOCATED', 'APPROVED')),
      PRIMARY KEY (project_id, effective_from)
    );

    CREATE TABLE statements (
      ${RECORD},
      project_id uuid NOT NULL REFERENCES projects,
      created_by uuid NOT NULL REFERENCES members,
      status text NOT NULL CHECK (status IN ('DRAFT', 'SENT', 'PAID', 'VOID')),
      number integer UNIQUE,
      end_date date NOT NULL,
      currency text NOT NULL,
      exchange_rate numeric(8, 2) CHECK (exchange_rate > 0),
      lines jsonb NOT NULL,
      hours numeric NOT NULL,
      total bigint NOT NULL,
      total_in_dong bigint,
      bill_to text,
      note text,
      names jsonb,
      recipient_ids uuid[] NOT NULL,
      sent_at timestamptz,
      sent_date date,
      paid_date date,
      void_date date,
      reason text,
      CHECK (status = 'VOID' OR (status = 'DRAFT') = (number IS NULL))
    );
    CREATE INDEX ON statements (project_id, end_date);

    CREATE TABLE timesheets (
      ${RECORD},
      project_id uuid NOT NULL REFERENCES projects,
      member_id uuid NOT NULL REFERENCES members,
      week_time_id date NOT NULL ${isMonday('week_time_id')},
      status text NOT NULL CHECK (status IN ('OPEN', 'SUBMITTED', 'APPROVED', 'REJECTED')),
      role_ids uuid[] NOT NULL,
      submitted_at timestamptz,
      moderated_by uuid REFERENCES members CHECK (moderated_by <> member_id),
      moderated_at timestamptz,
      reason text,
      UNIQUE (member_id, week_time_id, project_id)
    );
    CREATE INDEX ON timesheets (project_id, week_time_id);
    CREATE INDEX ON timesheets (project_id) WHERE status <> 'APPROVED';

    -- A task and a bug share their ids, so no foreign key can point to either.
    CREATE TABLE time_entries (
      ${RECORD},
      timesheet_id uuid NOT NULL REFERENCES timesheets,
      project_id uuid NOT NULL REFERENCES projects,
      member_id uuid NOT NULL REFERENCES members,
      record_id uuid,
      logged_record jsonb,
      date date NOT NULL,
      hours numeric(4, 2) NOT NULL CHECK (hours > 0 AND hours <= 24),
      note text,
      is_billable boolean NOT NULL,
      statement_id uuid REFERENCES statements
    );
    CREATE INDEX ON time_entries (timesheet_id);
    CREATE INDEX ON time_entries (project_id, date);
    CREATE INDEX ON time_entries (member_id, date);
    CREATE INDEX ON time_entries (record_id) WHERE record_id IS NOT NULL;
    CREATE INDEX ON time_entries (statement_id) WHERE statement_id IS NOT NULL;

    CREATE TABLE timers (
      member_id uuid PRIMARY KEY REFERENCES members,
      id uuid NOT NULL UNIQUE,
      project_id uuid NOT NULL REFERENCES projects,
      record_id uuid,
      logged_record jsonb,
      started_at timestamptz NOT NULL
    );

    CREATE TABLE cost_rates (
      ${RECORD},
      member_id uuid NOT NULL REFERENCES members,
      effective_from date NOT NULL,
      rate bigint NOT NULL CHECK (rate >= 0),
      UNIQUE (member_id, effective_from)
    );

    CREATE TABLE billing_terms (
      project_id uuid NOT NULL REFERENCES projects,
      effective_from date NOT NULL,
      currency text NOT NULL,
      method text NOT NULL CHECK (method IN ('HOURLY', 'CREDITS', 'FIXED')),
      rate bigint NOT NULL CHECK (rate >= 0),
      role_rates jsonb NOT NULL,
      exchange_rate numeric(8, 2) CHECK (exchange_rate > 0),
      PRIMARY KEY (project_id, effective_from)
    );

    CREATE TABLE instalments (
      project_id uuid NOT NULL,
      effective_from date NOT NULL,
      ordinal integer NOT NULL,
      name text,
      date date NOT NULL,
      amount bigint NOT NULL CHECK (amount >= 0),
      statement_id uuid REFERENCES statements,
      PRIMARY KEY (project_id, effective_from, ordinal),
      FOREIGN KEY (project_id, effective_from) REFERENCES billing_terms ON DELETE CASCADE
    );

    CREATE TABLE project_expenses (
      payment_id uuid NOT NULL REFERENCES payment_requests,
      ordinal integer NOT NULL,
      project_id uuid NOT NULL REFERENCES projects,
      title text NOT NULL,
      date date NOT NULL,
      cost bigint NOT NULL,
      is_billable boolean NOT NULL,
      statement_id uuid REFERENCES statements,
      PRIMARY KEY (payment_id, ordinal)
    );
    CREATE INDEX ON project_expenses (project_id, date);

    CREATE TABLE stated_credits (
      statement_id uuid NOT NULL REFERENCES statements,
      date date NOT NULL,
      project_id uuid NOT NULL REFERENCES projects,
      hours numeric NOT NULL,
      credit_hours numeric NOT NULL,
      PRIMARY KEY (statement_id, date)
    );
    CREATE INDEX ON stated_credits (project_id, date);
  `;
}
