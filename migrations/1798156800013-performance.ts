import { ForwardMigration } from './forward-migration';

const RECORD_COLUMNS = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL,
  created_by uuid NOT NULL REFERENCES members,
  deleted_at timestamptz,
  deletion_id uuid CHECK ((deletion_id IS NULL) = (deleted_at IS NULL))`;

export class Performance1798156800013 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE kpis (
      ${RECORD_COLUMNS},
      owner_id uuid NOT NULL REFERENCES members,
      name text NOT NULL,
      description text,
      code text,
      unit text NOT NULL,
      frequency text NOT NULL CHECK (frequency IN ('WEEKLY', 'MONTHLY')),
      is_running boolean NOT NULL,
      -- The first day of the earliest period that has not been reviewed.
      open_period date NOT NULL
    );

    CREATE TABLE kpi_assignees (
      kpi_id uuid NOT NULL REFERENCES kpis,
      member_id uuid NOT NULL REFERENCES members,
      PRIMARY KEY (kpi_id, member_id)
    );
    CREATE INDEX ON kpi_assignees (member_id);

    -- The first target holds since -infinity, so that every day has one.
    CREATE TABLE kpi_targets (
      kpi_id uuid NOT NULL REFERENCES kpis,
      since date NOT NULL,
      value numeric(15, 2) NOT NULL CHECK (value > 0),
      PRIMARY KEY (kpi_id, since)
    );

    CREATE TABLE kpi_logs (
      ${RECORD_COLUMNS},
      kpi_id uuid NOT NULL REFERENCES kpis,
      member_id uuid NOT NULL REFERENCES members,
      date date NOT NULL,
      value numeric(15, 2) NOT NULL CHECK (value >= 0),
      note text
    );
    CREATE INDEX ON kpi_logs (kpi_id, member_id, date);

    CREATE TABLE kpi_reviews (
      id uuid PRIMARY KEY,
      created_at timestamptz NOT NULL,
      kpi_id uuid NOT NULL REFERENCES kpis,
      member_id uuid NOT NULL REFERENCES members,
      start_date date NOT NULL,
      end_date date NOT NULL,
      -- Null if nothing was logged.
      value numeric,
      target numeric(15, 2) NOT NULL,
      UNIQUE (kpi_id, member_id, start_date)
    );

    CREATE TABLE management_goals (
      ${RECORD_COLUMNS},
      owner_id uuid NOT NULL REFERENCES members,
      assignee_id uuid REFERENCES members,
      name text NOT NULL,
      description text,
      status text NOT NULL CHECK (status IN ('OPEN', 'CLOSED', 'IN_PROGRESS', 'COMPLETED')),
      due_date date NOT NULL,
      impact_type text NOT NULL CHECK (impact_type IN ('PERSONAL', 'PROJECT', 'TEAM')),
      project_id uuid REFERENCES projects,
      team_id uuid REFERENCES teams ON DELETE SET NULL,
      CHECK ((project_id IS NOT NULL) = (impact_type = 'PROJECT')),
      CHECK ((team_id IS NOT NULL) = (impact_type = 'TEAM') OR deleted_at IS NOT NULL)
    );
    CREATE INDEX ON management_goals (assignee_id);
    CREATE INDEX ON management_goals (project_id);
    CREATE INDEX ON management_goals (team_id);

    CREATE TABLE goal_logs (
      ${RECORD_COLUMNS},
      goal_id uuid NOT NULL REFERENCES management_goals,
      description text NOT NULL
    );
    CREATE INDEX ON goal_logs (goal_id, created_at);
  `;
}
