import { ForwardMigration } from './forward-migration';

const PROJECT_WEEK = `
  id uuid PRIMARY KEY,
  created_at timestamptz NOT NULL,
  created_by uuid NOT NULL REFERENCES members,
  project_id uuid NOT NULL REFERENCES projects,
  week_time_id date NOT NULL CHECK (extract(isodow FROM week_time_id) = 1)`;

export class WeekReviews1798156800016 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE closed_weeks (
      ${PROJECT_WEEK},
      carried_ids uuid[] NOT NULL,
      UNIQUE (project_id, week_time_id)
    );

    CREATE TABLE client_reports (
      ${PROJECT_WEEK},
      summary text,
      sections jsonb NOT NULL,
      UNIQUE (project_id, week_time_id)
    );

    CREATE TABLE weekly_feedback (
      ${PROJECT_WEEK},
      feedback text NOT NULL CHECK (feedback <> ''),
      rating integer CHECK (rating BETWEEN 1 AND 5),
      UNIQUE (project_id, week_time_id, created_by)
    );
  `;
}
