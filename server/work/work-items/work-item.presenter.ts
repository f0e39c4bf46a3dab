import type { EntityManager } from 'typeorm';
import { type Day } from '../../contract/dates';
import { type Viewer, isClient, isStaff } from '../../contract/people';
import { overseesAllProjects } from '../../contract/projects';
import { WORK_KINDS, type WorkItemKind } from '../../contract/work-items';
import { PERSON_JSON } from '../../platform/access/person';
import { withInstants } from '../../platform/database/instants';
import { type WithDates } from '../../platform/database/record.entity';
import { sql, Sql, jsonList, allOf, query, unionOf } from '../../platform/database/sql';
import { inOrderOf, idsOf } from '../../platform/utils/collections';
import { codeOf } from '../../records/registry/project-records';
import { isBlocked, goalBlockersOf, blockingWorkOf, isOpen } from '../blocked-work/work-sql';
import { estimateSeenBy, isShownTo } from '../client-sight/client-sight';
import { carriesOf } from '../filters/work-filter';
import { PROJECT_LINK, hasContributor, visibleTo } from '../projects/project-sql';
import { isSeenBy, relatedRecordOf } from '../relations/relation.presenter';
import { tagColumnsOf } from '../tags/tag.presenter';
import { goalColumnsOf } from '../week-goals/week-goal.presenter';
import { WorkItem } from './work-items.dto';
import { WORK_TABLES } from './work-tables';

const ROW = sql`t`;

const OWN_COLUMNS: Record<
  WorkItemKind,
  { severity: Sql; assignees: Sql; carries: Sql; firstCarried: Sql }
> = {
  task: {
    severity: sql`NULL::text`,
    assignees: sql`task_assignees a JOIN members m ON m.id = a.member_id WHERE a.task_id = t.id`,
    carries: sql`(SELECT count(*) FROM ${carriesOf(ROW)})`,
    firstCarried: sql`(SELECT min(carried_tasks.week_time_id) FROM ${carriesOf(ROW)})`,
  },
  bug: {
    severity: sql`t.severity`,
    assignees: sql`(SELECT 0 AS ordinal) AS a, members m WHERE m.id = t.member_id`,
    carries: sql`0`,
    firstCarried: sql`NULL::date`,
  },
};

/** Only that someone was away, as the calendar shows it to all staff: no type of leave and no note. */
function absencesOf(kind: WorkItemKind, today: Day): Sql {
  const { assignees, firstCarried } = OWN_COLUMNS[kind];
  const since = sql`least(${firstCarried}, date_trunc('week', t.deadline::timestamp)::date)`;
  const away = sql`(SELECT ${PERSON_JSON} AS member, a.ordinal, m.status <> 'Active' AS has_left,
      (SELECT json_build_object('days', coalesce(sum(CASE time_range WHEN 'FULL_DAY' THEN 1 ELSE 0.5 END), 0),
          'today', bool_or(date = ${today}) IS TRUE)
        FROM time_requests WHERE member_id = m.id AND date BETWEEN ${since} AND ${today}
          AND type = 'DAY_OFF' AND status = 'APPROVED' AND deleted_at IS NULL) AS off
    FROM ${assignees} OFFSET 0) AS away WHERE has_left OR (off ->> 'days')::numeric > 0`;
  return jsonList(
    sql`json_build_object('member', member, 'days', off -> 'days', 'is_away_today', off -> 'today', 'has_left', has_left)`,
    away,
    sql`ordinal`,
  );
}

function worksIn(viewer: Viewer): Sql {
  if (isClient(viewer)) return sql`FALSE`;
  return allOf(
    sql`p.status <> 'CLOSE'`,
    !overseesAllProjects(viewer) && sql`(${hasContributor(viewer.id)}) IS TRUE`,
  );
}

function selectOf(viewer: Viewer, kind: WorkItemKind, ids: string[], today: Day): Sql {
  const { table, isListed, name, priority, week, hours } = WORK_TABLES[kind];
  const { severity, assignees, carries } = OWN_COLUMNS[kind];
  const isDue = sql`${isOpen(ROW)} AND t.status <> 'BACKLOG'`;
  const isLate = sql`${isDue} AND (t.deadline < ${today} OR ${carries} > 0)`;
  const blocking = sql`${blockingWorkOf(ROW)} AND ${isOpen(ROW)} AND ${isSeenBy(viewer, sql`blocking`)}`;
  return sql`SELECT ${kind}::text AS kind, t.id, t.version, t.created_at, t.updated_at, t.project_id,
      ${PROJECT_LINK} AS project, ${codeOf(sql`t.number`)} AS prefix_code, ${name} AS name,
      replace(t.status, 'RESOLVED', 'COMPLETED') AS status, ${priority} AS priority, ${severity} AS severity,
      ${jsonList(PERSON_JSON, assignees, sql`a.ordinal`)} AS assignees, ${tagColumnsOf(sql`t.id`)},
      ${week} AS week_time_id, ${goalColumnsOf(sql`t.week_goal_id`)}, t.deadline,
      ${estimateSeenBy(viewer, ROW, hours)} AS estimate_hour, ${worksIn(viewer)} AS can_edit,
      CASE WHEN ${isDue} THEN greatest(${today}::date - t.deadline, 0) ELSE 0 END AS days_late,
      ${carries} AS times_carried, ${isBlocked(ROW, viewer)} AS is_blocked,
      ${jsonList(relatedRecordOf(sql`blocking`), blocking, sql`link.created_at, link.id`)} AS blocked_by,
      ${jsonList(sql`json_build_object('id', blocker.id, 'name', blocker.name)`, sql`${goalBlockersOf(ROW)} AND ${isOpen(ROW)}`, sql`blocker.created_at, blocker.id`)} AS goal_blockers,
      ${isStaff(viewer) ? sql`CASE WHEN ${isLate} THEN ${absencesOf(kind, today)} ELSE '[]' END` : sql`'[]'::json`} AS absences
    FROM ${table}, LATERAL (SELECT * FROM projects WHERE id = t.project_id OFFSET 0) AS p
    WHERE t.id = ANY((SELECT ${ids}::uuid[])::uuid[]) AND (${isListed}) IS TRUE AND ${visibleTo(viewer)} AND ${isShownTo(viewer, kind, ROW)}`;
}

/** In the order of `ids`, without those that the viewer does not see. */
export async function loadWorkItems(
  manager: EntityManager,
  viewer: Viewer,
  ids: string[],
  today: Day,
): Promise<WorkItem[]> {
  if (ids.length === 0) return [];
  const rows = await query<Omit<WithDates<WorkItem>, 'member_ids'>>(
    manager,
    unionOf(WORK_KINDS.map((kind) => selectOf(viewer, kind, ids, today))).prepared(),
  );
  return inOrderOf(
    ids,
    rows.map((row) => ({ ...withInstants(row), member_ids: idsOf(row.assignees) })),
  );
}
