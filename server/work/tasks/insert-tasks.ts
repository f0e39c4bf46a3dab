import type { EntityManager } from 'typeorm';
import { query, sql } from '../../platform/database/sql';
import type { TaskEntity } from './task.entity';

export type NewTaskRow = Omit<
  TaskEntity,
  | 'deleted_at'
  | 'deletion_id'
  | 'former_bug'
  | 'deadline_before_move'
  | 'turn_week'
  | 'turn_deadline'
  | 'planned_weeks'
  | 'latest_deadline'
>;

const COLUMNS = sql`id, version, created_at, updated_at, created_by, project_id, number, parent_id,
  week_goal_id, week_time_id, name, description, status, priority, label, is_deliverable,
  deliverable_name, position, deadline, estimate_hour, completed_at, repeat_frequency, series_id,
  series_date`;

/** One prepared statement for any number, because a project's other writes wait for it. */
export async function insertTasks(manager: EntityManager, rows: NewTaskRow[]): Promise<void> {
  await query(
    manager,
    sql`INSERT INTO tasks (${COLUMNS})
        SELECT ${COLUMNS} FROM jsonb_populate_recordset(NULL::tasks, ${JSON.stringify(rows)})`.prepared(),
  );
}
