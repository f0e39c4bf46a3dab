import { personWithId } from '../../people/members/member-sql';
import { instantsOf, type WithDates } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import type { Goal } from './week-goals.dto';

export type GoalRow = WithDates<Goal>;

const OWN_TASKS = sql`tasks WHERE week_goal_id = g.id AND parent_id IS NULL AND deleted_at IS NULL`;

export const GOAL_TABLES = sql`week_goals g JOIN projects p ON p.id = g.project_id`;

export const GOAL_COLUMNS = sql`
  g.id, g.version, g.created_at, g.updated_at, g.created_by, g.number, g.project_id, g.week_time_id,
  g.name, g.description, g.type, g.status, g.priority,
  json_build_object('id', p.id, 'name', p.name, 'logo', p.logo) AS project,
  ${personWithId(sql`g.created_by`)} AS created_by_info,
  (SELECT count(*) FROM ${OWN_TASKS}) AS total_tasks,
  (SELECT count(*) FROM ${OWN_TASKS} AND status = 'COMPLETED') AS completed_tasks`;

/** The same for every audience, so one push serves staff and clients. */
export const presentGoal = (row: GoalRow): Goal => ({ ...row, ...instantsOf(row) });
