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
      UNIQUE (project_id, week_time_id)
    );

    CREATE TABLE carried_tasks (
      project_id uuid NOT NULL,
      week_time_id date NOT NULL,
      task_id uuid NOT NULL REFERENCES tasks ON DELETE CASCADE,
      week_goal_id uuid REFERENCES week_goals ON DELETE SET NULL,
      PRIMARY KEY (project_id, week_time_id, task_id),
      FOREIGN KEY (project_id, week_time_id) REFERENCES closed_weeks (project_id, week_time_id)
    );
    CREATE INDEX ON carried_tasks (task_id);

    CREATE TABLE client_reports (
      ${PROJECT_WEEK},
      project_name text NOT NULL,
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
