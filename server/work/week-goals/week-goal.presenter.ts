import { msg } from '../../contract/messages';
import { personWithId } from '../../platform/access/person';
import { RichRecordSource } from '../../platform/database/rich-record-source';
import { sql, type Sql } from '../../platform/database/sql';
import { hiddenCountsOf } from '../client-sight/client-sight';
import { PROJECT_LINK } from '../projects/project-sql';
import type { Goal } from './week-goals.dto';

const MILESTONE = sql`milestones WHERE id = g.milestone_id AND deleted_at IS NULL`;

const GOAL_COLUMNS = sql`
  g.id, g.version, g.created_at, g.updated_at, g.created_by, g.number, g.project_id, g.week_time_id,
  g.name, g.type, g.status, g.priority, g.repeat_frequency,
  g.repeat_frequency IS NOT NULL AS is_repeated,
  ${PROJECT_LINK} AS project,
  ${personWithId(sql`g.created_by`)} AS created_by_info,
  g.total_tasks, g.completed_tasks,
  ${hiddenCountsOf(sql`'total_tasks', (SELECT count(*) FROM tasks
    WHERE week_goal_id = g.id AND parent_id IS NULL AND deleted_at IS NULL AND status = 'BACKLOG')`)} AS hidden_counts,
  (SELECT count(*) FROM blockers
    WHERE week_goal_id = g.id AND deleted_at IS NULL AND status <> '30COMPLETED') AS open_blockers,
  (SELECT id FROM ${MILESTONE}) AS milestone_id,
  (SELECT json_build_object('id', id, 'name', name) FROM ${MILESTONE}) AS milestone`;

/** Clients get them through `countsSeenBy`. */
export const GOALS = new RichRecordSource<Goal>({
  what: msg('Goal'),
  id: sql`g.id`,
  columns: GOAL_COLUMNS,
  text: { field: 'description', column: sql`g.description` },
  from: sql`week_goals g JOIN projects p ON p.id = g.project_id`,
  exists: sql`g.deleted_at IS NULL`,
});

/** The columns by which a bug or a blocker names its goal. A deleted goal is none. */
export function goalColumnsOf(goalId: Sql): Sql {
  const goal = sql`week_goals WHERE id = ${goalId} AND deleted_at IS NULL`;
  return sql`(SELECT id FROM ${goal}) AS week_goal_id,
    (SELECT json_build_object('id', id, 'name', name) FROM ${goal}) AS week_goal`;
}
