import { sql } from '../../platform/database/sql';

/** Of the task `t`: its own estimate, or else that of its sub-tasks. */
export const TASK_HOURS = sql`coalesce(t.estimate_hour,
  (SELECT sum(estimate_hour) FROM tasks WHERE parent_id = t.id AND deleted_at IS NULL), 0)`;

/** A task's estimate is split evenly among its assignees. */
export const HOURS_PER_ASSIGNEE = sql`${TASK_HOURS} / (SELECT count(*) FROM task_assignees WHERE task_id = t.id)`;
