import { type Viewer, isClient } from '../../contract/people';
import { Sql, sql, allOf } from '../../platform/database/sql';
import { isHiddenFromClients } from '../client-sight/client-sight';

export const isOpen = (r: Sql): Sql =>
  sql`${r}.status NOT IN ('COMPLETED', 'RESOLVED', 'CANCELLED')`;

/** Of the task `r`. A sub-task counts as cancelled while its parent is. */
export const hasCancelledParent = (r: Sql): Sql =>
  sql`(${r}.parent_id IS NOT NULL AND (SELECT status FROM tasks above WHERE above.id = ${r}.parent_id) = 'CANCELLED')`;

/** For a FROM clause: the task or the bug with this id, unless it or its project is deleted. */
export const workWithId = (id: Sql | string): Sql => sql`LATERAL (
  SELECT found.*, home.prefix || '-' || found.number AS prefix_code FROM (
    SELECT 'task' AS kind, id, project_id, number, name,
      CASE WHEN ${hasCancelledParent(sql`sought`)} THEN 'CANCELLED' ELSE status END AS status, week_goal_id,
      ${isHiddenFromClients('task', sql`sought`)} AS is_hidden
    FROM tasks sought WHERE sought.id = ${id} AND deleted_at IS NULL
    UNION ALL
    SELECT 'bug', id, project_id, number, title, status, week_goal_id, ${isHiddenFromClients('bug', sql`sought`)}
    FROM bugs sought WHERE sought.id = ${id} AND deleted_at IS NULL
  ) AS found JOIN projects home ON home.id = found.project_id AND home.deleted_at IS NULL OFFSET 0)`;

/** A FROM with its WHERE: the open tasks and bugs, as `blocking`, that block the record `r`. */
export const blockingWorkOf = (
  r: Sql,
): Sql => sql`relations link, ${workWithId(sql`link.from_id`)} AS blocking
  WHERE link.to_id = ${r}.id AND link.type = 'BLOCKS' AND ${isOpen(sql`blocking`)}`;

/** Likewise, the open blockers of its goal, as `blocker`. */
export const goalBlockersOf = (r: Sql): Sql => sql`blockers blocker
  WHERE blocker.week_goal_id = ${r}.week_goal_id AND blocker.deleted_at IS NULL AND blocker.status <> '30COMPLETED'
    AND (SELECT deleted_at FROM week_goals WHERE id = blocker.week_goal_id) IS NULL`;

/**
 * Whether `blocking` marks the card of `r` for this viewer. The team is told that work is blocked even by
 * something that they cannot see. A Client is told only of what they see in the same project.
 */
export const marksCard = (viewer: Viewer, r: Sql): Sql =>
  allOf(isClient(viewer) && sql`blocking.project_id = ${r}.project_id AND NOT blocking.is_hidden`);

/** Without a viewer, by anything at all. */
export const isBlocked = (r: Sql, viewer?: Viewer): Sql => sql`(${isOpen(r)} AND (
  EXISTS (SELECT FROM ${blockingWorkOf(r)} AND ${allOf(viewer && marksCard(viewer, r))} OFFSET 0)
  OR EXISTS (SELECT FROM ${goalBlockersOf(r)} OFFSET 0)))`;
