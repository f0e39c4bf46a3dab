import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Day, mondayOf, weekOrder, weeksFrom } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PLAN_MESSAGES, WEEKS_IN_A_GRID } from '../../contract/planning';
import { canManageProject } from '../../contract/projects';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { query, queryIds, sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors/api-error';
import { pageOf, windowOf } from '../../platform/http/paging';
import { idsOf, uniqueIds } from '../../platform/utils/collections';
import { managedBy, visibleTo } from '../../work/projects/project-sql';
import type { Project } from '../../work/projects/project-views.dto';
import { ProjectsReader } from '../../work/projects/projects.reader';
import { carriedSeenBy } from '../closed-weeks/carried-sql';
import { runwayOf, type UsageFacts } from '../credits/credit-figures';
import { usageFactsOn } from '../credits/credit-sql';
import { extensionIn } from '../weeks/extended-weeks';
import { type WeekRangeQuery, weeksIn } from '../weeks/weeks.dto';
import type { BudgetWeek, ProjectHealth } from './budgets.dto';
import { isShownTo } from '../../work/client-sight/client-sight';

export function budgetWeeksOf(
  manager: EntityManager,
  projectId: string,
  weeks: Day[],
): Promise<BudgetWeek[]> {
  const isOfWeek = sql`project_id = p.id AND week_time_id = weeks.monday`;
  return query<BudgetWeek>(
    manager,
    sql`SELECT weeks.monday AS week_time_id,
          coalesce((SELECT hours FROM time_budgets WHERE ${isOfWeek}), 0) AS hours,
          (SELECT coalesce(sum(hours), 0) FROM allocations WHERE ${isOfWeek}) AS allocated_hours,
          (SELECT json_build_object('project_type', project_type, 'reason', reason)
           FROM ${extensionIn(sql`weeks.monday`)}) AS extension
        FROM projects p, unnest(${weeks}::date[]) AS weeks (monday)
        WHERE p.id = ${projectId} ORDER BY weeks.monday`,
  );
}

function allocatedWeeksOf(manager: EntityManager, projectId: string): Promise<Day[]> {
  return queryIds(
    manager,
    sql`SELECT DISTINCT week_time_id AS id FROM allocations WHERE project_id = ${projectId} AND hours > 0`,
  );
}

@Injectable()
export class BudgetsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly projects: ProjectsReader,
    private readonly clock: Clock,
  ) {}

  /** Without a range: all of the project's weeks, or up to a few ahead if it has no end, and any others with hours. */
  async weeks(viewer: Actor, id: string, range: WeekRangeQuery): Promise<Page<BudgetWeek>> {
    const { start_date, duration } = await this.managed(viewer, id);
    const today = await this.clock.today(this.manager);
    const length = duration ?? Math.max(0, weekOrder(start_date, today)) + WEEKS_IN_A_GRID;
    const weeks =
      range.start_date || range.end_date
        ? weeksIn(range, today)
        : uniqueIds([
            ...idsOf(weeksFrom(start_date, length)),
            ...(await allocatedWeeksOf(this.manager, id)),
          ]).sort();
    const { data, total } = pageOf(weeks, windowOf(range, LIMITS.projectWeeks));
    return { data: await budgetWeeksOf(this.manager, id, data), total };
  }

  async health(viewer: Actor, ids: string[]): Promise<ProjectHealth[]> {
    const today = await this.clock.today(this.manager);
    const own = sql`project_id = p.id AND deleted_at IS NULL`;
    const tasks = sql`SELECT count(*) FROM tasks WHERE ${own} AND parent_id IS NULL
      AND status <> 'CANCELLED' AND ${isShownTo(viewer, 'task', sql`tasks`)}`;
    const planned = sql`${tasks} AND week_time_id = ${mondayOf(today)} AND status <> 'BACKLOG'`;
    const carried = sql`SELECT count(*) FROM ${carriedSeenBy(viewer, sql`${mondayOf(today)}`)}`;
    const rows = await query<Omit<ProjectHealth, 'runway_weeks'> & { facts: UsageFacts | null }>(
      this.manager,
      sql`SELECT p.id, (${planned}) + (${carried}) AS total_tasks,
            (${planned} AND status = 'COMPLETED') AS completed_tasks,
            (SELECT count(*) FROM blockers WHERE ${own} AND status <> '30COMPLETED') AS open_blockers,
            (${tasks} AND status <> 'COMPLETED' AND deadline < ${today}) AS overdue_tasks,
            (SELECT count(*) FROM bugs
             WHERE ${own} AND status NOT IN ('RESOLVED', 'CANCELLED', 'BACKLOG') AND deadline < ${today}) AS overdue_bugs,
            CASE WHEN ${managedBy(viewer)} AND p.status NOT IN ('COMPLETED', 'CLOSE')
              THEN ${usageFactsOn(today)} END AS facts
          FROM projects p WHERE p.id = ANY(${ids}) AND ${visibleTo(viewer)} ORDER BY p.id`,
    );
    return rows.map(({ facts, ...row }) => ({
      ...row,
      runway_weeks: facts && runwayOf(facts),
    }));
  }

  private async managed(viewer: Actor, id: string): Promise<Project> {
    const project = await this.projects.get(viewer, id);
    if (!canManageProject(viewer, project)) throw forbidden(PLAN_MESSAGES.budgetHidden);
    return project;
  }
}
