import { ForwardMigration } from './forward-migration';

export class WorkImports1798156800019 extends ForwardMigration {
  protected readonly statements = `
    -- Which record each imported row became. It may be a task or a bug, and be converted into the
    -- other, so it has no foreign key. The trash's purge deletes a record's rows.
    CREATE TABLE imported_rows (
      project_id uuid NOT NULL REFERENCES projects ON DELETE CASCADE,
      key text COLLATE "C" NOT NULL,
      record_id uuid NOT NULL,
      -- Unrelated rows may share a key. A later one is surely this one if it has this proof too.
      proof text NOT NULL,
      -- What the row called its parent, and the record that this meant.
      parent_alias text,
      parent_id uuid,
      -- The values on which the file and the record last agreed.
      baseline jsonb NOT NULL,
      PRIMARY KEY (project_id, key, record_id)
    );
    CREATE INDEX ON imported_rows (record_id);

    -- Once for a statement, not for each row. A row that one transaction updates thousands of times
    -- gets slower each time, and an import can give a goal that many tasks.
    DROP FUNCTION count_changed_task CASCADE;

    CREATE FUNCTION count_changed_tasks() RETURNS trigger LANGUAGE plpgsql AS $$
      DECLARE
        gain record;
      BEGIN
        FOR gain IN
          SELECT week_goal_id, sum(step) AS total, sum(step * num_nonnulls(completed_at)) AS completed
          FROM (
            SELECT 1 AS step, week_goal_id, parent_id, completed_at, deleted_at FROM later
            UNION ALL SELECT -1, week_goal_id, parent_id, completed_at, deleted_at FROM earlier
          ) AS states
          WHERE week_goal_id IS NOT NULL AND parent_id IS NULL AND deleted_at IS NULL GROUP BY 1
        LOOP
          CONTINUE WHEN gain.total = 0 AND gain.completed = 0;
          UPDATE week_goals
          SET total_tasks = total_tasks + gain.total, completed_tasks = completed_tasks + gain.completed
          WHERE id = gain.week_goal_id;
        END LOOP;
        RETURN NULL;
      END
    $$;
    CREATE TRIGGER count_changed AFTER UPDATE ON tasks
      REFERENCING OLD TABLE AS earlier NEW TABLE AS later
      FOR EACH STATEMENT EXECUTE FUNCTION count_changed_tasks();

    CREATE FUNCTION count_removed_tasks() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        UPDATE week_goals
        SET total_tasks = total_tasks - loss.total, completed_tasks = completed_tasks - loss.completed
        FROM (
          SELECT week_goal_id, count(*) AS total, count(completed_at) AS completed FROM removed
          WHERE parent_id IS NULL AND deleted_at IS NULL GROUP BY 1
        ) AS loss
        WHERE id = loss.week_goal_id;
        RETURN NULL;
      END
    $$;
    CREATE TRIGGER count_removed AFTER DELETE ON tasks REFERENCING OLD TABLE AS removed
      FOR EACH STATEMENT EXECUTE FUNCTION count_removed_tasks();
  `;
}
