import { ForwardMigration } from './forward-migration';

const PROJECT_WEEK = `
  project_id uuid NOT NULL REFERENCES projects,
  week_time_id date NOT NULL CHECK (extract(isodow FROM week_time_id) = 1)`;

export class Planning1798156800014 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE studio ADD credit_hours numeric(4, 1) NOT NULL DEFAULT 8 CHECK (credit_hours > 0);

    CREATE TABLE allocations (
      id uuid NOT NULL UNIQUE,
      ${PROJECT_WEEK},
      member_id uuid NOT NULL REFERENCES members,
      hours numeric(5, 2) NOT NULL CHECK (hours >= 0),
      PRIMARY KEY (project_id, week_time_id, member_id)
    );
    CREATE INDEX ON allocations (member_id, week_time_id);

    CREATE TABLE time_budgets (
      ${PROJECT_WEEK},
      hours numeric(8, 2) NOT NULL CHECK (hours >= 0),
      PRIMARY KEY (project_id, week_time_id)
    );

    CREATE TABLE extended_weeks (
      ${PROJECT_WEEK},
      project_type text NOT NULL CHECK (project_type IN ('EXTERNAL', 'INTERNAL')),
      reason text NOT NULL,
      PRIMARY KEY (project_id, week_time_id)
    );
  `;
}
