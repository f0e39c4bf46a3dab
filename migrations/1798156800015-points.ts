import { ForwardMigration } from './forward-migration';

export class Points1798156800015 extends ForwardMigration {
  // A record here is a task or a bug, and may be converted into the other. So it has no foreign key.
  protected readonly statements = `
    ALTER TABLE studio ADD good_week_percent integer NOT NULL DEFAULT 80;

    CREATE TABLE missed_deadlines (
      record_id uuid PRIMARY KEY,
      deadline date NOT NULL
    );

    CREATE TABLE completions (
      record_id uuid NOT NULL,
      member_id uuid NOT NULL REFERENCES members,
      hours numeric NOT NULL,
      day date NOT NULL,
      due_date date,
      PRIMARY KEY (record_id, member_id)
    );
    CREATE INDEX ON completions (member_id, day);

    CREATE TABLE point_entries (
      id uuid PRIMARY KEY,
      created_at timestamptz NOT NULL,
      member_id uuid NOT NULL REFERENCES members,
      week_time_id date NOT NULL CHECK (extract(isodow FROM week_time_id) = 1),
      points numeric(10, 2) NOT NULL,
      base numeric(10, 2) NOT NULL,
      multiplier numeric(2, 1) NOT NULL,
      -- How a week came about. Null in an adjustment, which has a reason instead.
      working jsonb,
      reason text CHECK ((reason IS NULL) = (working IS NOT NULL)),
      created_by uuid REFERENCES members
    );
    CREATE UNIQUE INDEX ON point_entries (member_id, week_time_id) WHERE reason IS NULL;
    CREATE INDEX ON point_entries (member_id);
    CREATE INDEX ON point_entries (week_time_id);
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON point_entries
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

    CREATE TABLE bonuses (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      month text NOT NULL UNIQUE,
      pool bigint NOT NULL CHECK (pool > 0),
      approved_by uuid REFERENCES members
    );

    CREATE TABLE bonus_shares (
      bonus_id uuid NOT NULL REFERENCES bonuses,
      member_id uuid NOT NULL REFERENCES members,
      points numeric(12, 2) NOT NULL,
      amount bigint NOT NULL CHECK (amount >= 0),
      -- Only an adjusted share has one.
      reason text,
      PRIMARY KEY (bonus_id, member_id)
    );
  `;
}
