import type { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { sumOf } from '../../contract/numbers';
import { isStaff, type Viewer } from '../../contract/people';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { PERSON_JSON } from '../../platform/access/person';
import { allOf, jsonList, nameOrder, query, sql, type Sql } from '../../platform/database/sql';
import { assertDefined, groupBy, omit, uniqueIds } from '../../platform/utils/collections';
import { PROJECT_LINK, ROLE_HOLDER_IDS, visibleTo } from '../../work/projects/project-sql';
import { plannedBy } from '../plans/plan.policy';
import type { Estimate, Load, PlanCell, PlanLine } from './allocations.dto';
import { withLoad } from './allocations.reader';
import { allocatedTo, estimatesIn, tentativelyAllocatedTo } from './load-sql';
import { capacityOn, daysOfWeek } from '../weeks/capacity-sql';

type LineRow = Omit<PlanLine, 'cells'> & { cells: Pick<PlanCell, 'hours' | 'tentative_hours'>[] };

/** Each member's weeks, in order. */
export async function loadsOf(
  manager: EntityManager,
  memberIds: string[],
  weeks: Day[],
): Promise<Map<string, Load[]>> {
  const [member, week] = [sql`contributor.id`, sql`weeks.monday`];
  const rows = await query<Omit<Load, 'load_percent'> & { id: string }>(
    manager,
    sql`WITH days AS MATERIALIZED (
          SELECT weeks.monday, d.* FROM unnest(${weeks}::date[]) AS weeks (monday), LATERAL ${daysOfWeek(week)} AS d)
        SELECT contributor.id, weeks.monday AS week_time_id,
          ${capacityOn(member, sql`(SELECT * FROM days WHERE days.monday = ${week})`)} AS capacity,
          ${allocatedTo(member, week)} AS total_hours, ${tentativelyAllocatedTo(member, week)} AS total_tentative_hours
        FROM unnest(${memberIds}::uuid[]) AS contributor (id), unnest(${weeks}::date[]) AS weeks (monday)
        ORDER BY weeks.monday`,
  );
  const groups = [...groupBy(rows, ({ id }) => id)];
  return new Map(groups.map(([id, own]) => [id, own.map((row) => withLoad(omit(row, ['id'])))]));
}

/** For projects that the viewer may see. Only staff get other people's. */
export function estimatesOf(
  manager: EntityManager,
  viewer: Viewer,
  projectIds: string[],
  weeks: Day[],
): Promise<Estimate[]> {
  const isShown = allOf(!isStaff(viewer) && sql`member_id = ${viewer.id}`);
  return query(
    manager,
    sql`SELECT asked.id AS project_id, weeks.monday AS week_time_id, own.*
        FROM unnest(${projectIds}::uuid[]) AS asked (id), unnest(${weeks}::date[]) AS weeks (monday),
          LATERAL ${estimatesIn(sql`asked.id`, sql`weeks.monday`, isShown)} AS own
        ORDER BY weeks.monday, own.member_id`,
  );
}

/** A line for whoever has hours in these weeks, and for each contributor of a project that is not over. */
async function loadLineRows(
  manager: EntityManager,
  viewer: Viewer,
  weeks: Day[],
  among: Sql,
): Promise<LineRow[]> {
  const cells = jsonList(
    sql`json_build_object('hours', coalesce(cell.hours, 0), 'tentative_hours', coalesce(cell.tentative_hours, 0))`,
    sql`unnest(${weeks}::date[]) AS weeks (monday) LEFT JOIN LATERAL (
      SELECT * FROM allocations WHERE (project_id, week_time_id, member_id) = (p.id, weeks.monday, m.id) OFFSET 0) AS cell ON TRUE`,
    sql`weeks.monday`,
  );
  return query<LineRow>(
    manager,
    sql`SELECT ${PERSON_JSON} AS member, CASE WHEN ${visibleTo(viewer)} THEN ${PROJECT_LINK} END AS project,
          ${plannedBy(viewer)} AS can_edit, ${cells} AS cells
        FROM (
          SELECT project_id, member_id FROM allocations WHERE week_time_id = ANY(${weeks}) AND hours + tentative_hours > 0
          UNION
          SELECT p.id, m.id FROM projects p
            CROSS JOIN unnest(ARRAY[${ROLE_HOLDER_IDS}]
              || ARRAY(SELECT member_id FROM project_members WHERE project_id = p.id)) AS contributor (id)
            JOIN members m ON m.id = contributor.id
          WHERE ${allOf(among, visibleTo(viewer))} AND p.status NOT IN ('COMPLETED', 'CLOSE') AND m.status = 'Active'
        ) AS pair JOIN projects p ON p.id = pair.project_id JOIN members m ON m.id = pair.member_id
        WHERE ${allOf(among, !isStaff(viewer) && sql`m.id = ${viewer.id}`)} AND p.deleted_at IS NULL
        ORDER BY ${nameOrder(sql`p.name`)}, p.id, ${BY_MEMBER_NAME}`,
  );
}

/** The sums of these lines in one week. */
export function hoursAt(lines: LineRow[], index: number): LineRow['cells'][number] {
  const cells = lines.map((line) => assertDefined(line.cells[index]));
  return {
    hours: sumOf(cells.map(({ hours }) => hours)),
    tentative_hours: sumOf(cells.map((cell) => cell.tentative_hours)),
  };
}

/** A member's hidden projects become one line, so that the viewer cannot count them. */
function withOtherWorkMerged(rows: LineRow[]): LineRow[] {
  const hidden = groupBy(
    rows.filter(({ project }) => !project),
    ({ member }) => member.id,
  );
  const merged = [...hidden.values()].map((lines) => {
    const first = assertDefined(lines[0]);
    return { ...first, cells: first.cells.map((_, index) => hoursAt(lines, index)) };
  });
  return [...rows.filter(({ project }) => project), ...merged];
}

/** `among` is a condition on the member `m` and the project `p`. */
export async function planLinesOf(
  manager: EntityManager,
  viewer: Viewer,
  weeks: Day[],
  among: Sql,
): Promise<PlanLine[]> {
  const rows = withOtherWorkMerged(await loadLineRows(manager, viewer, weeks, among));
  const loads = await loadsOf(manager, uniqueIds(rows.map(({ member }) => member.id)), weeks);
  const estimates = await estimatesOf(
    manager,
    viewer,
    uniqueIds(rows.map(({ project }) => project?.id)),
    weeks,
  );
  const hoursByCell = new Map(
    estimates.map((each) => [
      `${each.project_id} ${each.member_id} ${each.week_time_id}`,
      each.estimate_hour,
    ]),
  );
  return rows.map((row) => ({
    ...row,
    cells: assertDefined(loads.get(row.member.id)).map((load, index) => ({
      ...load,
      ...assertDefined(row.cells[index]),
      estimate_hour:
        hoursByCell.get(`${row.project?.id} ${row.member.id} ${load.week_time_id}`) ?? 0,
    })),
  }));
}
