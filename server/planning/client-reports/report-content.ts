import type { EntityManager } from 'typeorm';
import { type Day, shiftWeek, startOfDayIn, weekOrder } from '../../contract/dates';
import { DELIVERABLE_STATUS_LABELS, REOPENED_LABEL } from '../../contract/deliverables';
import type { Words } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { loadSettings } from '../../people/settings/studio-settings';
import { jsonList, queryOne, type Sql, sql } from '../../platform/database/sql';
import { BUG_CODE } from '../../work/bugs/bug.presenter';
import {
  DELIVERABLE_NAME,
  IS_SHOWN_TO_CLIENTS,
} from '../../work/deliverables/deliverable.presenter';
import { TASK_CODE } from '../../work/tasks/task.presenter';
import {
  carriedOutOf,
  KNOWN_NUMBER,
  KNOWN_NAME,
  KNOWN_CODE,
  IS_SHOWN_AS_CARRIED,
} from '../closed-weeks/carried-sql';
import type { ClientReportEntity } from './client-report.entity';
import { BLOCKER_NOTES, NOTES, type StoredSections } from './report-notes';
import { isHiddenFromClients } from '../../work/client-sight/client-sight';
import { isOpen } from '../../work/blocked-work/work-sql';

/** What a report shows of its project and its studio. Publishing stores it. */
type ReportHeading = Pick<ClientReportEntity, 'project_name' | 'studio_name' | 'management_type'>;

export async function headingOf(
  manager: EntityManager,
  projectId: string,
  week: Day,
): Promise<ReportHeading & { week_number: number | null }> {
  const { start_date, ...heading } = await queryOne<ReportHeading & { start_date: Day }>(
    manager,
    sql`SELECT p.name AS project_name, studio.name AS studio_name, p.management_type, p.start_date
        FROM projects p, studio WHERE p.id = ${projectId}`,
  );
  const order = weekOrder(start_date, week);
  return { ...heading, week_number: order > 0 ? order : null };
}

const lines = (name: Sql, note: Sql, from: Sql, orderBy: Sql): Sql =>
  jsonList(sql`json_build_object('name', ${name}, 'note', ${note})`, from, orderBy);

const asJson = (value: object): Sql => sql`${JSON.stringify(value)}::jsonb`;

const labelIn = (labels: Record<string, Words>, value: Sql): Sql =>
  sql`${asJson(labels)} -> ${value}`;

const OWN = sql`project_id = p.id AND deleted_at IS NULL`;
const TASKS = sql`tasks t WHERE ${OWN} AND parent_id IS NULL AND status NOT IN ('BACKLOG', 'CANCELLED')`;

function goalLines(week: Day, condition: Sql): Sql {
  const note = sql`(
    SELECT CASE count(*) WHEN 0 THEN '""'::jsonb ELSE ${asJson(NOTES.tasks({ done: 0, total: 0 }))} || jsonb_build_object(
      'params', jsonb_build_object('done', count(*) FILTER (WHERE is_done), 'total', count(*))) END
    FROM (SELECT status = 'COMPLETED' AS is_done FROM ${TASKS} AND week_goal_id = g.id
          UNION ALL
          SELECT FALSE FROM ${carriedOutOf(sql`g.week_time_id`)} AND carried.week_goal_id = g.id
            AND ${IS_SHOWN_AS_CARRIED}) AS planned)`;
  return lines(
    sql`g.name`,
    note,
    sql`week_goals g WHERE ${OWN} AND week_time_id = ${week} AND ${condition}`,
    sql`g.number`,
  );
}

const taskLines = (condition: Sql): Sql =>
  lines(sql`t.name`, TASK_CODE, sql`${TASKS} AND (${condition})`, sql`t.number`);

function planSections({ management_type }: ProjectScope, week: Day): Sql {
  const next = shiftWeek(week, 1);
  if (management_type === 'GOAL')
    return sql`${goalLines(week, sql`g.status = 'COMPLETED'`)} AS met,
      ${goalLines(week, sql`g.status <> 'COMPLETED'`)} AS missed, ${goalLines(next, sql`TRUE`)} AS next_week`;

  const missed = sql`tasks t WHERE t.id = ANY(ARRAY(
    SELECT t.id FROM ${TASKS} AND t.week_time_id = ${week} AND t.status <> 'COMPLETED'
    UNION SELECT t.id FROM ${carriedOutOf(sql`${week}`)} AND (t.project_id <> p.id OR t.status <> 'BACKLOG') AND ${IS_SHOWN_AS_CARRIED}))`;
  return sql`${taskLines(sql`t.week_time_id = ${week} AND t.status = 'COMPLETED'`)} AS met,
    ${lines(KNOWN_NAME, KNOWN_CODE, missed, KNOWN_NUMBER)} AS missed,
    ${taskLines(sql`t.week_time_id = ${next}`)} AS next_week`;
}

/** Only what a Client may see, and nothing about individuals. */
export async function sectionsOf(
  manager: EntityManager,
  project: ProjectScope,
  week: Day,
): Promise<StoredSections> {
  const { time_zone } = await loadSettings(manager);
  const [start, end] = [week, shiftWeek(week, 1)].map((day) => startOfDayIn(time_zone, day));
  const inWeek = (instant: Sql): Sql => sql`${instant} >= ${start} AND ${instant} < ${end}`;
  const bugLines = (condition: Sql): Sql =>
    lines(
      sql`b.title`,
      BUG_CODE,
      sql`bugs b WHERE ${OWN} AND status <> 'CANCELLED' AND NOT ${isHiddenFromClients('bug', sql`b`)} AND ${condition}`,
      sql`b.number`,
    );

  // A report is often written after its week, so what was settled since then still belongs in it.
  const deliverables = lines(
    DELIVERABLE_NAME,
    sql`CASE WHEN d.status = 'ACCEPTED' AND ${isOpen(sql`t`)} THEN ${asJson(REOPENED_LABEL)}
        ELSE ${labelIn(DELIVERABLE_STATUS_LABELS, sql`d.status`)} END`,
    sql`deliverables d JOIN tasks t ON t.id = d.task_id
        WHERE ${OWN} AND ${IS_SHOWN_TO_CLIENTS} AND d.submitted_at < ${end}
          AND (d.status = 'SHARED' OR d.updated_at >= ${start})`,
    sql`t.number`,
  );
  const blockers = lines(
    sql`b.name`,
    labelIn(BLOCKER_NOTES, sql`b.status`),
    sql`blockers b WHERE ${OWN} AND b.created_at < ${end} AND (b.status <> '30COMPLETED' OR b.updated_at >= ${start})`,
    sql`b.status, b.created_at, b.id`,
  );
  return queryOne<StoredSections>(
    manager,
    sql`SELECT ${planSections(project, week)}, ${deliverables} AS deliverables, ${blockers} AS blockers,
          ${bugLines(inWeek(sql`b.created_at`))} AS bugs_opened,
          ${bugLines(sql`b.status = 'RESOLVED' AND ${inWeek(sql`b.resolved_at`)}`)} AS bugs_resolved
        FROM projects p WHERE p.id = ${project.id}`,
  );
}
