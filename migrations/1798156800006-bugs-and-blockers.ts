import { ForwardMigration } from './forward-migration';

const WORK_COLUMNS = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL,
  created_by uuid NOT NULL REFERENCES members,
  deleted_at timestamptz,
  deletion_id uuid CHECK ((deletion_id IS NULL) = (deleted_at IS NULL)),
  project_id uuid NOT NULL REFERENCES projects,
  UNIQUE (id, project_id)`;

export class BugsAndBlockers1798156800006 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE features (
      ${WORK_COLUMNS},
      name text NOT NULL CHECK (name <> ''),
      level integer NOT NULL DEFAULT 1 CHECK (level >= 0),
      is_general boolean NOT NULL DEFAULT false
    );
    CREATE UNIQUE INDEX ON features (project_id, lower(name)) WHERE deleted_at IS NULL;
    CREATE UNIQUE INDEX ON features (project_id) WHERE is_general;

    CREATE FUNCTION add_general_feature() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO features (id, version, created_at, updated_at, created_by, project_id, name, is_general)
      VALUES (gen_random_uuid(), 1, NEW.created_at, NEW.created_at, NEW.created_by, NEW.id, 'General', true);
      RETURN NULL;
    END $$;
    CREATE TRIGGER add_general_feature AFTER INSERT ON projects
      FOR EACH ROW EXECUTE FUNCTION add_general_feature();
    INSERT INTO features (id, version, created_at, updated_at, created_by, project_id, name, is_general)
      SELECT gen_random_uuid(), 1, created_at, created_at, created_by, id, 'General', true FROM projects;

    CREATE TABLE bugs (
      ${WORK_COLUMNS},
      number integer NOT NULL,
      title text NOT NULL CHECK (title <> ''),
      description text,
      expected_result text,
      record_link text,
      image_links text[] NOT NULL,
      video_links text[] NOT NULL,
      status text NOT NULL
        CHECK (status IN ('BACKLOG', 'TO_DO', 'IN_PROGRESS', 'STAGING', 'PRODUCTION', 'RESOLVED')),
      severity text NOT NULL CHECK (severity IN ('TRIVIAL', 'MINOR', 'MAJOR', 'CRITICAL')),
      priority text NOT NULL CHECK (priority IN ('LOW', 'MEDIUM', 'HIGH', 'URGENT')),
      feature_id uuid NOT NULL,
      week_goal_id uuid,
      member_id uuid REFERENCES members,
      estimate_hour numeric(6, 2) NOT NULL CHECK (estimate_hour >= 0),
      deadline date NOT NULL,
      resolved_by uuid REFERENCES members,
      resolved_at timestamptz CHECK ((resolved_at IS NULL) = (resolved_by IS NULL)),
      CHECK (status = 'STAGING' OR (status = 'RESOLVED') = (resolved_at IS NOT NULL)),
      UNIQUE (project_id, number),
      FOREIGN KEY (feature_id, project_id) REFERENCES features (id, project_id),
      FOREIGN KEY (week_goal_id, project_id) REFERENCES week_goals (id, project_id)
    );
    CREATE INDEX bugs_columns ON bugs (project_id, status, created_at) WHERE deleted_at IS NULL;
    CREATE INDEX ON bugs (member_id) WHERE member_id IS NOT NULL;
    CREATE INDEX ON bugs (created_by);
    CREATE INDEX ON bugs (feature_id);
    CREATE INDEX ON bugs (week_goal_id) WHERE week_goal_id IS NOT NULL;

    CREATE TABLE blockers (
      ${WORK_COLUMNS},
      name text NOT NULL CHECK (name <> ''),
      description text NOT NULL,
      priority text NOT NULL CHECK (priority IN ('40URGENT', '30HIGH', '20MEDIUM', '10LOW')),
      status text NOT NULL CHECK (status IN ('10CREATED', '20IN_PROGRESS', '30COMPLETED')),
      expected_solve_date date NOT NULL,
      week_goal_id uuid,
      FOREIGN KEY (week_goal_id, project_id) REFERENCES week_goals (id, project_id)
    );
    CREATE INDEX ON blockers (project_id, status);
    CREATE INDEX ON blockers (week_goal_id) WHERE week_goal_id IS NOT NULL;

    CREATE TABLE blocker_steps (
      ${WORK_COLUMNS},
      blocker_id uuid NOT NULL,
      name text NOT NULL CHECK (name <> ''),
      FOREIGN KEY (blocker_id, project_id) REFERENCES blockers (id, project_id)
    );
    CREATE INDEX ON blocker_steps (blocker_id);

    CREATE TABLE milestones (
      ${WORK_COLUMNS},
      name text NOT NULL CHECK (name <> ''),
      due_date date NOT NULL
    );
    CREATE INDEX ON milestones (project_id);

    ALTER TABLE week_goals
      ADD COLUMN milestone_id uuid,
      ADD FOREIGN KEY (milestone_id, project_id) REFERENCES milestones (id, project_id);
    CREATE INDEX ON week_goals (milestone_id) WHERE milestone_id IS NOT NULL;

    ALTER TABLE tasks
      ADD COLUMN is_deliverable boolean NOT NULL DEFAULT false,
      ADD COLUMN deliverable_name text;

    CREATE TABLE deliverables (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      task_id uuid NOT NULL UNIQUE REFERENCES tasks,
      value text NOT NULL CHECK (value <> ''),
      status text NOT NULL CHECK (status IN ('SUBMITTED', 'SHARED', 'ACCEPTED', 'CHANGES_REQUESTED')),
      submitted_by uuid NOT NULL REFERENCES members,
      submitted_at timestamptz NOT NULL,
      decided_by uuid REFERENCES members,
      decided_at timestamptz CHECK ((decided_at IS NULL) = (decided_by IS NULL)),
      feedback text CHECK (feedback IS NOT NULL OR status <> 'CHANGES_REQUESTED')
    );
  `;
}
