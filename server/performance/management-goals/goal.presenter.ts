import { LOGS_SHOWN_IN_GOAL } from '../../contract/management-goals';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { personWithId } from '../../platform/access/person';
import { withInstants } from '../../platform/database/instants';
import { bytesOf } from '../../platform/database/long-page';
import type { WithDates } from '../../platform/database/record.entity';
import { RichRecordSource } from '../../platform/database/rich-record-source';
import { jsonList, sql } from '../../platform/database/sql';
import { holdsFor } from '../visibility/audience';
import { GOAL_EXISTS, GOAL_TABLES, managesGoal, visibleImpactId } from './goal.policy';
import type { GoalLog, ManagementGoal } from './goals.dto';

const LOG_COLUMNS = sql`l.id, l.version, l.created_at, l.updated_at, l.goal_id, 
  ${personWithId(sql`l.created_by`)} AS author`;

export const GOAL_LOGS = new RichRecordSource<GoalLog>({
  what: msg('Goal log'),
  id: sql`l.id`,
  columns: LOG_COLUMNS,
  text: { field: 'description', column: sql`l.description` },
  from: sql`${GOAL_TABLES} JOIN goal_logs l ON l.goal_id = g.id`,
  exists: sql`l.deleted_at IS NULL AND ${GOAL_EXISTS}`,
});

const ITS_LOGS = sql`goal_logs l WHERE l.goal_id = g.id AND l.deleted_at IS NULL`;

const SHOWN_LOGS = sql`${ITS_LOGS} ORDER BY l.created_at DESC, l.id DESC LIMIT ${LOGS_SHOWN_IN_GOAL}`;

const LATEST_LOGS = jsonList(
  sql`latest`,
  sql`(SELECT ${LOG_COLUMNS}, l.description FROM ${SHOWN_LOGS}) AS latest`,
  sql`latest.created_at DESC, latest.id DESC`,
);

/** PostgreSQL writes an instant in JSON with the session's offset. */
const inUtc = (log: GoalLog): GoalLog => ({
  ...log,
  ...withInstants({ created_at: new Date(log.created_at), updated_at: new Date(log.updated_at) }),
});

export function goalsFor(
  viewer: Viewer,
): RichRecordSource<ManagementGoal, 'description', WithDates<ManagementGoal>> {
  const impactId = visibleImpactId(viewer);
  return new RichRecordSource({
    what: msg('Goal'),
    id: sql`g.id`,
    columns: sql`g.id, g.version, g.created_at, g.updated_at, g.name, g.status, g.due_date,
      g.impact_type, ${impactId} AS impact_entity_id,
      CASE WHEN ${impactId} IS NOT NULL THEN
        json_build_object('id', coalesce(p.id, t.id), 'name', coalesce(p.name, t.name)) END AS impact_entity,
      g.assignee_id, ${personWithId(sql`g.assignee_id`)} AS assignee, ${personWithId(sql`g.owner_id`)} AS owner,
      ${LATEST_LOGS} AS goal_logs, (SELECT count(*) FROM ${ITS_LOGS}) AS total_logs,
      ${holdsFor(viewer, managesGoal)} AS can_manage`,
    text: { field: 'description', column: sql`g.description` },
    otherBytes: sql`(SELECT coalesce(sum(bytes), 0)
      FROM (SELECT ${bytesOf(sql`l.description`)} AS bytes FROM ${SHOWN_LOGS}) AS shown)`,
    from: GOAL_TABLES,
    exists: GOAL_EXISTS,
    present: (row: WithDates<ManagementGoal>) => ({
      ...withInstants(row),
      goal_logs: row.goal_logs.map(inUtc),
    }),
  });
}
