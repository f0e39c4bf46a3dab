import { queryOne, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { Task } from './task-views.dto';
import type { TaskEntity } from './task.entity';
import { presentTask, TASK_COLUMNS, type TaskRow } from './task.presenter';

const EDITABLE = sql`name, description, status, priority, label, position, week_time_id, week_goal_id,
  deadline, deadline_before_move, estimate_hour, completed_at, is_deliverable, deliverable_name,
  repeat_frequency`;

/**
 * Sets these columns and returns the task as it then is. It is one prepared statement, whichever
 * columns change, because every drag and tick on a board waits for it.
 */
export async function reviseTask(
  { manager, now }: Work,
  id: string,
  columns: Partial<TaskEntity>,
): Promise<Task> {
  const row = await queryOne<TaskRow>(
    manager,
    sql`WITH t AS (
          UPDATE tasks
          SET (${EDITABLE}) = (SELECT ${EDITABLE} FROM jsonb_populate_record(tasks, ${JSON.stringify(columns)})),
              version = version + 1, updated_at = ${now}
          WHERE id = ${id} RETURNING *
        )
        SELECT ${TASK_COLUMNS}, t.description FROM t JOIN projects p ON p.id = t.project_id`.prepared(),
  );
  return presentTask(row);
}
