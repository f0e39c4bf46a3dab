import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

const valueWhenPublished = (field: string): string => `(
  SELECT old_data ->> '${field}' FROM activity_logs
  WHERE entity_id = p.id AND action = 'project.updated' AND created_at > r.created_at
    AND old_data ->> '${field}' IS NOT NULL ORDER BY event_id LIMIT 1)`;

export class KeptDecisions1798156800027 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE deliverables
      -- The name that the client accepted it under.
      ADD accepted_name text,
      -- How it stood before its task's last reopening and last completion, for an undo of either.
      ADD former_states jsonb NOT NULL DEFAULT '{}';
    UPDATE deliverables d SET accepted_name = coalesce(t.deliverable_name, t.name)
    FROM tasks t WHERE t.id = d.task_id AND d.status = 'ACCEPTED';
    ALTER TABLE deliverables ADD CHECK ((accepted_name IS NOT NULL) = (status = 'ACCEPTED'));
    UPDATE deliverables d SET status = 'SUBMITTED', version = d.version + 1
    FROM tasks t WHERE t.id = d.task_id AND d.status = 'SHARED' AND t.status <> 'COMPLETED';

    ALTER TABLE tasks ADD deadline_before_move date, ADD turn_week date, ADD turn_deadline date;
    ALTER TABLE blockers ADD carried_from_id uuid;

    ALTER TABLE week_goals
      -- Shared by a goal and the goals that it was carried into.
      ADD carry_group_id uuid,
      -- The tasks that stayed in the backlog when it was last deleted.
      ADD backlog_task_ids uuid[];

    -- Earlier carries left no link. The counterpart is found as closing found it: by its series or its name.
    WITH RECURSIVE carries AS (
      SELECT DISTINCT ON (earlier.id) earlier.id AS from_id, later.id AS to_id
      FROM (SELECT DISTINCT week_goal_id, week_time_id FROM carried_tasks) AS carried
        JOIN week_goals earlier ON earlier.id = carried.week_goal_id AND earlier.week_time_id = carried.week_time_id
        JOIN week_goals later ON later.project_id = earlier.project_id AND later.week_time_id = earlier.week_time_id + 7
          AND (later.series_id = coalesce(earlier.series_id, earlier.id) OR later.name = earlier.name)
      WHERE earlier.repeat_frequency IS NULL OR earlier.status <> 'COMPLETED'
      ORDER BY earlier.id, later.deleted_at IS NOT NULL, later.series_id IS NULL, later.number
    ), grouped AS (
      SELECT DISTINCT to_id AS id, to_id AS group_id FROM carries WHERE to_id NOT IN (SELECT from_id FROM carries)
      UNION ALL SELECT from_id, group_id FROM carries JOIN grouped ON grouped.id = to_id
    )
    UPDATE week_goals g SET carry_group_id = group_id FROM grouped WHERE grouped.id = g.id;
    CREATE INDEX ON week_goals (carry_group_id) WHERE carry_group_id IS NOT NULL;

    -- Earlier carries left open blockers behind. One that was filed after the close was meant for the old goal,
    -- and a goal that is completed or has no work left is not blocked now.
    UPDATE blockers b SET week_goal_id = latest.id, carried_from_id = earlier.id, version = b.version + 1
    FROM week_goals earlier
      JOIN closed_weeks closed USING (project_id, week_time_id)
      JOIN (SELECT DISTINCT ON (carry_group_id) * FROM week_goals
            WHERE carry_group_id IS NOT NULL AND deleted_at IS NULL
            ORDER BY carry_group_id, week_time_id DESC, number DESC) AS latest
        ON latest.carry_group_id = earlier.carry_group_id AND latest.week_time_id > earlier.week_time_id
    WHERE earlier.id = b.week_goal_id AND earlier.deleted_at IS NULL
      AND b.deleted_at IS NULL AND b.status <> '30COMPLETED' AND b.created_at <= closed.created_at
      AND latest.status <> 'COMPLETED' AND latest.total_tasks > 0;

    ALTER TABLE client_reports
      ADD week_number integer CHECK (week_number > 0),
      ADD management_type text CHECK (management_type IN ('GOAL', 'TASK')),
      ADD studio_name text,
      ADD published_date date;

    -- The project's first later change in the log has what it was before. up() moves the date.
    UPDATE client_reports r SET
      week_number = nullif(greatest(0,
        (r.week_time_id - date_trunc('week', coalesce(${valueWhenPublished('start_date')}::date, p.start_date)::timestamp)::date) / 7 + 1), 0),
      management_type = coalesce(${valueWhenPublished('management_type')}, p.management_type),
      studio_name = (SELECT name FROM studio),
      published_date = (r.created_at AT TIME ZONE 'UTC')::date
    FROM projects p WHERE p.id = r.project_id;

    ALTER TABLE client_reports
      ALTER management_type SET NOT NULL, ALTER studio_name SET NOT NULL, ALTER published_date SET NOT NULL;
  `;

  /** Dates earlier reports in the studio's time zone, whose name PostgreSQL may not know. */
  override async up(runner: QueryRunner): Promise<void> {
    await super.up(runner);
    const reports = await runner.manager.query<
      { id: string; created_at: Date; time_zone: string }[]
    >('SELECT r.id, r.created_at, time_zone FROM client_reports r, studio');
    // Swedish dates are written as 2026-03-01.
    const dates = reports.map(({ created_at, time_zone }) =>
      created_at.toLocaleDateString('sv', { timeZone: time_zone }),
    );
    await runner.query(
      `UPDATE client_reports r SET published_date = dated.day
       FROM unnest($1::uuid[], $2::date[]) AS dated (id, day) WHERE r.id = dated.id`,
      [reports.map(({ id }) => id), dates],
    );
  }
}
