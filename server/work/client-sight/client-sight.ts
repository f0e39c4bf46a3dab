import { isClient, type Viewer } from '../../contract/people';
import type { WorkItemKind } from '../../contract/work-items';
import { allOf, type Rule, type Sql, sql } from '../../platform/database/sql';

// A project's leads choose whether its Clients see estimates and the backlog. `r` is a task's or a bug's row.

const choiceFor = (r: Sql, choice: Sql): Sql =>
  sql`(SELECT ${choice} FROM projects WHERE id = ${r}.project_id)`;

/** What was cancelled there stays part of it. What a Client reported is theirs, also once it has become a task. */
const isInTeamsBacklog = (
  r: Sql,
): Sql => sql`(coalesce(${r}.cancelled_from, ${r}.status) = 'BACKLOG'
  AND (SELECT type FROM members WHERE id = ${r}.created_by) <> 'Client')`;

/** A sub-task is hidden with its parent. */
const IS_IN_TEAMS_BACKLOG: Record<WorkItemKind, (r: Sql) => Sql> = {
  task: (r) => sql`CASE WHEN ${r}.parent_id IS NULL THEN ${isInTeamsBacklog(r)}
    ELSE (SELECT ${isInTeamsBacklog(sql`above`)} FROM tasks above WHERE above.id = ${r}.parent_id) END`,
  bug: isInTeamsBacklog,
};

export const isHiddenFromClients = (kind: WorkItemKind, r: Sql): Sql =>
  sql`(NOT ${choiceFor(r, sql`client_sees_backlog`)} AND ${IS_IN_TEAMS_BACKLOG[kind](r)})`;

/** Whether the viewer sees it, given that they see its project. */
export const isShownTo = (viewer: Viewer, kind: WorkItemKind, r: Sql): Sql =>
  allOf(isClient(viewer) && sql`NOT ${isHiddenFromClients(kind, r)}`);

/** Null if it is hidden from the viewer. Filters, orders and sums must go by this. */
export const estimateSeenBy = (viewer: Viewer, r: Sql, hours = sql`${r}.estimate_hour`): Sql =>
  isClient(viewer)
    ? sql`CASE WHEN ${choiceFor(r, sql`client_sees_estimates`)} THEN ${hours} END`
    : hours;

/** The record's `hidden_from_clients`, where its project is `p`. */
export const hiddenPartOf = (kind: WorkItemKind, r: Sql): Sql => sql`CASE
  WHEN NOT p.client_sees_backlog AND ${IS_IN_TEAMS_BACKLOG[kind](r)} THEN 'ALL'
  WHEN NOT p.client_sees_estimates THEN 'ESTIMATE' END`;

/** A record's `hidden_counts`, where its project is `p`. `pairs` are the fields' names and counts. */
export const hiddenCountsOf = (pairs: Sql): Sql =>
  sql`CASE WHEN NOT p.client_sees_backlog THEN json_build_object(${pairs}) END`;

const TABLES: Record<WorkItemKind, Sql> = { task: sql`tasks`, bug: sql`bugs` };

/** A statement that tells whether a project which hides its backlog would hide this record. */
export const isInTeamsBacklogWithId = (kind: WorkItemKind, id: string): Sql =>
  sql`SELECT ${IS_IN_TEAMS_BACKLOG[kind](sql`own`)} FROM ${TABLES[kind]} own WHERE id = ${id}`;

/** For a kind's provider. It holds for the id's record whichever kind that is by now. */
export function knowsOfWork(viewer: Viewer, id: Sql): Rule {
  const hidden = (kind: WorkItemKind): Sql =>
    sql`SELECT FROM ${TABLES[kind]} own WHERE own.id = ${id} AND ${isHiddenFromClients(kind, sql`own`)}`;
  return (
    !isClient(viewer) || sql`NOT EXISTS (${hidden('task')} UNION ALL ${hidden('bug')} OFFSET 0)`
  );
}

/** For a kind's history. */
export function hiddenFieldsOf(
  kind: WorkItemKind,
): (viewer: Viewer, id: string) => Sql | undefined {
  return (viewer, id) =>
    isClient(viewer)
      ? sql`ARRAY(SELECT 'estimate_hour'::text FROM ${TABLES[kind]} own
          WHERE own.id = ${id} AND NOT ${choiceFor(sql`own`, sql`client_sees_estimates`)})`
      : undefined;
}
