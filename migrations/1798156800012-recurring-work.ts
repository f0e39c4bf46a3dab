import { ForwardMigration } from './forward-migration';

const FREQUENCIES = `('WEEKLY', 'MONTHLY')`;

/** A copy names the record that began its series, and the date from which that series counts. */
const repeatColumnsOf = (table: string): string => `
  ALTER TABLE ${table}
    ADD repeat_frequency text CHECK (repeat_frequency IN ${FREQUENCIES}),
    ADD series_id uuid,
    ADD series_date date;
  CREATE INDEX ${table}_series ON ${table} (project_id, coalesce(series_id, id), week_time_id)
    WHERE repeat_frequency IS NOT NULL;`;

export class RecurringWork1798156800012 extends ForwardMigration {
  protected readonly statements = `
    ${repeatColumnsOf('week_goals')}
    ${repeatColumnsOf('tasks')}

    -- Who has a leaver's place in the copy that follows a completed task.
    CREATE TABLE repeat_successors (
      task_id uuid NOT NULL REFERENCES tasks ON DELETE CASCADE,
      member_id uuid NOT NULL REFERENCES members,
      successor_id uuid NOT NULL REFERENCES members,
      PRIMARY KEY (task_id, member_id)
    );

    -- No foreign key: a turn that was taken stays taken, whatever becomes of what it made.
    CREATE TABLE schedule_turns (
      key text NOT NULL,
      date date NOT NULL,
      PRIMARY KEY (key, date)
    );

    CREATE TABLE working_processes (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      created_by uuid NOT NULL REFERENCES members,
      deleted_at timestamptz,
      deletion_id uuid CHECK ((deletion_id IS NULL) = (deleted_at IS NULL)),
      owner_id uuid NOT NULL REFERENCES members,
      project_id uuid REFERENCES projects,
      name text NOT NULL,
      frequency text NOT NULL CHECK (frequency IN ${FREQUENCIES}),
      "interval" integer NOT NULL CHECK ("interval" > 0),
      day_of_week integer NOT NULL CHECK (day_of_week BETWEEN 0 AND 6),
      -- Null while it is stopped.
      next_run_date date CHECK (next_run_date IS NULL OR (name <> '' AND project_id IS NOT NULL))
    );
    CREATE INDEX ON working_processes (project_id);
    CREATE INDEX ON working_processes (next_run_date) WHERE deleted_at IS NULL;

    CREATE TABLE process_participants (
      process_id uuid NOT NULL REFERENCES working_processes,
      member_id uuid NOT NULL REFERENCES members,
      ordinal integer NOT NULL,
      working_hours numeric(6, 2) CHECK (working_hours >= 0),
      deliver_label text,
      PRIMARY KEY (process_id, member_id)
    );
    CREATE INDEX ON process_participants (member_id);

    CREATE TABLE process_runs (
      id uuid PRIMARY KEY,
      created_at timestamptz NOT NULL,
      process_id uuid NOT NULL REFERENCES working_processes,
      project_id uuid NOT NULL REFERENCES projects,
      date date NOT NULL,
      -- Null for a run on schedule.
      started_by uuid REFERENCES members,
      goal_id uuid,
      task_ids uuid[] NOT NULL,
      UNIQUE (process_id, date)
    );
  `;
}
