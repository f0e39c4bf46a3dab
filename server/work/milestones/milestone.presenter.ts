import { msg } from '../../contract/messages';
import { RecordSource } from '../../platform/database/record-source';
import { sql, type Sql } from '../../platform/database/sql';
import type { Milestone } from './milestones.dto';

/** False for the empty copy that a carry leaves behind when its tasks are moved back. */
const isInUse = (goal: Sql): Sql =>
  sql`(${goal}.total_tasks > 0 OR ${goal}.status <> 'TO_DO' OR ${goal}.repeat_frequency IS NOT NULL)`;
const rankOf = (goal: Sql): Sql => sql`(${isInUse(goal)}, ${goal}.week_time_id, ${goal}.number)`;

/** Of the goal `g`. One that was carried over counts once in a milestone, by its latest week that is not an empty copy. */
export const COUNTS_IN_MILESTONE = sql`NOT EXISTS (
  SELECT FROM week_goals other
  WHERE other.carry_group_id = g.carry_group_id AND other.milestone_id = g.milestone_id
    AND other.deleted_at IS NULL AND ${rankOf(sql`other`)} > ${rankOf(sql`g`)})`;

const OWN_GOALS = sql`week_goals g
  WHERE milestone_id = ms.id AND deleted_at IS NULL AND ${COUNTS_IN_MILESTONE}`;

export const MILESTONES = new RecordSource<Milestone>({
  what: msg('Milestone'),
  id: sql`ms.id`,
  columns: sql`ms.id, ms.version, ms.created_at, ms.updated_at, ms.project_id, ms.name, ms.due_date,
    (SELECT count(*) FROM ${OWN_GOALS}) AS total_goals,
    (SELECT count(*) FROM ${OWN_GOALS} AND status = 'COMPLETED') AS completed_goals`,
  from: sql`milestones ms JOIN projects p ON p.id = ms.project_id`,
  exists: sql`ms.deleted_at IS NULL`,
});
