import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

const valueWhenPublished = (field: string): string => `(
  SELECT old_data ->> '${field}' FROM activity_logs
  WHERE entity_id = p.id AND action = 'project.updated' AND created_at > r.created_at
    AND old_data ->> '${field}' IS NOT NULL ORDER BY event_id LIMIT 1)`;

export class KeptDecisions1798156800027 extends ForwardMigration {
  protected readonly statements = `
    -- Whether it was waiting for the client when its task was last reopened, so that an undo can share it again.
    ALTER TABLE deliverables ADD was_shared boolean NOT NULL DEFAULT FALSE;
    UPDATE deliverables d SET status = 'SUBMITTED', version = d.version + 1
    FROM tasks t WHERE t.id = d.task_id AND d.status = 'SHARED' AND t.status <> 'COMPLETED';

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
