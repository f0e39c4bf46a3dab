import { ForwardMigration } from './forward-migration';

const WORK_COLUMNS = `
  id uuid PRIMARY KEY,
  version integer NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL,
  created_by uuid NOT NULL REFERENCES members,
  deleted_at timestamptz,
  deletion_id uuid CHECK ((deletion_id IS NULL) = (deleted_at IS NULL)),
  name text NOT NULL CHECK (name <> ''),
  description text,
  priority text NOT NULL CHECK (priority IN ('40URGENT', '30HIGH', '20MEDIUM', '10LOW'))`;

export class Work1798156800003 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE projects (
      ${WORK_COLUMNS},
      prefix text NOT NULL UNIQUE CHECK (prefix ~ '^[A-Z][A-Z0-9]{1,9}$'),
      logo text,
      status text NOT NULL
        CHECK (status IN ('TO_DO', 'IN_PROGRESS', 'PENDING', 'COMPLETED', 'CLOSE')),
      type text NOT NULL CHECK (type IN ('INTERNAL', 'EXTERNAL')),
      visibility text NOT NULL CHECK (visibility IN ('PUBLIC', 'PRIVATE')),
      management_type text NOT NULL CHECK (management_type IN ('GOAL', 'TASK')),
      extra_statuses text[] NOT NULL
        CHECK (extra_statuses <@ ARRAY['STAGING', 'PRODUCTION', 'PENDING']),
      tribe_id uuid REFERENCES tribes,
      start_date date NOT NULL,
      duration integer CHECK (duration > 0),
      total_credits numeric(9, 2) CHECK (total_credits >= 0),
      github_repo_name text,
      project_manager_id uuid REFERENCES members,
      product_owner_id uuid REFERENCES members,
      tech_lead_id uuid REFERENCES members,
      qc_id uuid REFERENCES members
    ) WITH (fillfactor = 50);

    CREATE TABLE project_members (
      project_id uuid NOT NULL REFERENCES projects,
      member_id uuid NOT NULL REFERENCES members,
      PRIMARY KEY (project_id, member_id)
    );
    CREATE INDEX ON project_members (member_id);

    CREATE TABLE project_stakeholders (
      project_id uuid NOT NULL REFERENCES projects,
      email text NOT NULL,
      PRIMARY KEY (project_id, email)
    );
    CREATE INDEX ON project_stakeholders (email);

    CREATE TABLE project_teams (
      project_id uuid NOT NULL REFERENCES projects,
      team_id uuid NOT NULL REFERENCES teams,
      PRIMARY KEY (project_id, team_id)
    );

    CREATE TABLE project_roles (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      name text NOT NULL UNIQUE
    );
    INSERT INTO project_roles (name) VALUES
      ('Backend'), ('Frontend'), ('Mobile'), ('DevOps'), ('Design'), ('Quality Control'),
      ('Business Analysis'), ('Coordination'), ('Growth');

    CREATE TABLE project_member_roles (
      project_id uuid NOT NULL REFERENCES projects,
      member_id uuid NOT NULL REFERENCES members,
      role_id uuid NOT NULL REFERENCES project_roles,
      PRIMARY KEY (project_id, member_id, role_id)
    );

    -- Apart from the project's row, since rewriting that would wake every write that waits to lock it.
    CREATE TABLE project_counters (
      project_id uuid PRIMARY KEY REFERENCES projects,
      last_number integer NOT NULL
    );

    CREATE TABLE week_goals (
      ${WORK_COLUMNS},
      number integer NOT NULL,
      project_id uuid NOT NULL REFERENCES projects,
      week_time_id date NOT NULL CHECK (extract(isodow FROM week_time_id) = 1),
      type text NOT NULL CHECK (type IN ('GOAL', 'TASK', 'DELIVER', 'UI', 'API')),
      status text NOT NULL CHECK (status IN ('TO_DO', 'IN_PROGRESS', 'COMPLETED')),
      total_tasks integer NOT NULL DEFAULT 0,
      completed_tasks integer NOT NULL DEFAULT 0,
      UNIQUE (id, project_id),
      UNIQUE (project_id, number)
    );
    CREATE INDEX ON week_goals (project_id, week_time_id);

    CREATE TABLE tasks (
      ${WORK_COLUMNS},
      project_id uuid NOT NULL REFERENCES projects,
      number integer NOT NULL,
      parent_id uuid,
      week_goal_id uuid,
      week_time_id date CHECK (extract(isodow FROM week_time_id) = 1),
      planned_weeks date[] NOT NULL DEFAULT '{}',
      status text NOT NULL CHECK (status IN
        ('BACKLOG', 'TO_DO', 'IN_PROGRESS', 'STAGING', 'PRODUCTION', 'PENDING', 'COMPLETED')),
      label text CHECK (label IN ('TASK', 'BUG')),
      position text COLLATE "C" NOT NULL,
      deadline date,
      latest_deadline date,
      estimate_hour numeric(6, 2) CHECK (estimate_hour > 0),
      completed_at timestamptz CHECK ((completed_at IS NOT NULL) = (status = 'COMPLETED')),
      CHECK (week_time_id IS NOT NULL OR status = 'BACKLOG' OR parent_id IS NOT NULL),
      UNIQUE (id, project_id),
      UNIQUE (project_id, number),
      UNIQUE (project_id, position) DEFERRABLE,
      FOREIGN KEY (parent_id, project_id) REFERENCES tasks (id, project_id),
      FOREIGN KEY (week_goal_id, project_id) REFERENCES week_goals (id, project_id)
    );
    CREATE INDEX tasks_week_columns ON tasks (project_id, week_time_id, status, position)
      WHERE deleted_at IS NULL AND parent_id IS NULL;
    CREATE INDEX tasks_columns ON tasks (project_id, status, position)
      WHERE deleted_at IS NULL AND parent_id IS NULL;
    CREATE INDEX ON tasks (week_goal_id) WHERE week_goal_id IS NOT NULL;
    CREATE INDEX ON tasks (parent_id) WHERE parent_id IS NOT NULL;

    -- In a trigger, because weeks and deadlines also change when a parent or a goal moves.
    CREATE FUNCTION remember_task_plans() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        NEW.latest_deadline := greatest(NEW.latest_deadline, NEW.deadline);
        IF NEW.status <> 'BACKLOG' AND NEW.week_time_id IS NOT NULL
            AND NEW.week_time_id <> ALL (NEW.planned_weeks) THEN
          NEW.planned_weeks := NEW.planned_weeks || NEW.week_time_id;
        END IF;
        RETURN NEW;
      END
    $$;
    CREATE TRIGGER remember_plans BEFORE INSERT OR UPDATE OF deadline, week_time_id, status ON tasks
      FOR EACH ROW EXECUTE FUNCTION remember_task_plans();

    -- A goal keeps its counts, so that a write costs the same however many tasks the goal has.
    CREATE FUNCTION count_new_tasks() RETURNS trigger LANGUAGE plpgsql AS $$
      DECLARE
        gain record;
      BEGIN
        FOR gain IN
          SELECT week_goal_id, count(*) AS total, count(completed_at) AS completed FROM added
          WHERE week_goal_id IS NOT NULL AND parent_id IS NULL AND deleted_at IS NULL GROUP BY 1
        LOOP
          UPDATE week_goals
          SET total_tasks = total_tasks + gain.total, completed_tasks = completed_tasks + gain.completed
          WHERE id = gain.week_goal_id;
        END LOOP;
        RETURN NULL;
      END
    $$;
    CREATE TRIGGER count_new AFTER INSERT ON tasks REFERENCING NEW TABLE AS added
      FOR EACH STATEMENT EXECUTE FUNCTION count_new_tasks();

    CREATE FUNCTION count_changed_task() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        UPDATE week_goals
        SET total_tasks = total_tasks - 1, completed_tasks = completed_tasks - num_nonnulls(OLD.completed_at)
        WHERE id = OLD.week_goal_id AND OLD.parent_id IS NULL AND OLD.deleted_at IS NULL;
        UPDATE week_goals
        SET total_tasks = total_tasks + 1, completed_tasks = completed_tasks + num_nonnulls(NEW.completed_at)
        WHERE id = NEW.week_goal_id AND NEW.parent_id IS NULL AND NEW.deleted_at IS NULL;
        RETURN NULL;
      END
    $$;
    CREATE TRIGGER count_changed AFTER UPDATE ON tasks FOR EACH ROW
      WHEN ((OLD.week_goal_id, OLD.parent_id, OLD.completed_at, OLD.deleted_at)
        IS DISTINCT FROM (NEW.week_goal_id, NEW.parent_id, NEW.completed_at, NEW.deleted_at))
      EXECUTE FUNCTION count_changed_task();
    CREATE TRIGGER count_removed AFTER DELETE ON tasks
      FOR EACH ROW EXECUTE FUNCTION count_changed_task();

    CREATE TABLE task_assignees (
      task_id uuid NOT NULL REFERENCES tasks,
      member_id uuid NOT NULL REFERENCES members,
      ordinal integer NOT NULL,
      PRIMARY KEY (task_id, member_id)
    );
    CREATE INDEX ON task_assignees (member_id);
  `;
}
