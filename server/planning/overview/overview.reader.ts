import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { mondayOf, type Day, shiftWeek, weeksFrom } from '../../contract/dates';
import { loadLevelOf, loadPercentOf } from '../../contract/planning';
import { compareNames } from '../../contract/text';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { type Actor } from '../../platform/access/actor';
import { Person, PERSON_JSON } from '../../platform/access/person';
import { Clock } from '../../platform/clock/clock';
import { query, sql, nameOrder, jsonList } from '../../platform/database/sql';
import { idsOf, byId, pick } from '../../platform/utils/collections';
import { isOpen } from '../../work/blocked-work/work-sql';
import { IS_RUNNING, PROJECT_LINK, HAS_CLIENT, managedBy } from '../../work/projects/project-sql';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { Load } from '../allocations/allocations.dto';
import { allocatedTo, tentativelyAllocatedTo } from '../allocations/load-sql';
import { capacityOf } from '../weeks/capacity-sql';
import { BudgetsReader } from '../budgets/budgets.reader';
import { Overview } from './overview.dto';

const TREND_WEEKS = 8;
const WEEKS_AHEAD = 4;
const SHORT_RUNWAY_WEEKS = 4;

@Injectable()
export class OverviewReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
    private readonly budgets: BudgetsReader,
  ) {}

  async of(viewer: Actor): Promise<Overview> {
    const week = mondayOf(await this.clock.today(this.manager));
    const projects = await query<ProjectLink & { has_credits: boolean }>(
      this.manager,
      sql`SELECT id, name, logo, total_credits IS NOT NULL AS has_credits FROM projects p
          WHERE ${IS_RUNNING} AND ${managedBy(viewer)}`,
    );
    const ids = idsOf(projects);
    if (ids.length === 0)
      return {
        total_projects: 0,
        waiting: [],
        missed_weeks: [],
        short_runways: [],
        overloaded: [],
      };
    const [waiting, missed_weeks, short_runways, overloaded] = await Promise.all([
      this.waitingIn(ids, week),
      this.missedIn(viewer, week),
      this.shortRunways(
        viewer,
        projects.filter(({ has_credits }) => has_credits),
      ),
      this.overloadedIn(ids, week),
    ]);
    return { total_projects: ids.length, waiting, missed_weeks, short_runways, overloaded };
  }

  private waitingIn(ids: string[], week: Day): Promise<Overview['waiting']> {
    const lastWeek = shiftWeek(week, -1);
    const own = sql`project_id = p.id AND deleted_at IS NULL`;
    return query(
      this.manager,
      sql`SELECT kind, ${PROJECT_LINK} AS project, total FROM projects p, LATERAL (
            SELECT 'DELIVERABLES' AS kind, count(*) AS total FROM deliverables d JOIN tasks t ON t.id = d.task_id
              WHERE ${own} AND d.status = 'SUBMITTED' AND t.status = 'COMPLETED' AND (SELECT ${HAS_CLIENT})
            UNION ALL SELECT 'CLIENT_BUGS', count(*) FROM bugs
              WHERE ${own} AND status = 'BACKLOG' AND (SELECT type FROM members WHERE id = bugs.created_by) = 'Client'
            UNION ALL SELECT 'BLOCKERS', count(*) FROM blockers WHERE ${own} AND status <> '30COMPLETED'
            UNION ALL SELECT 'OPEN_WEEK', count(*) FROM tasks t
              WHERE ${own} AND parent_id IS NULL AND week_time_id = ${lastWeek} AND ${isOpen(sql`t`)} AND status <> 'BACKLOG'
                AND NOT EXISTS (SELECT FROM closed_weeks WHERE project_id = p.id AND week_time_id = ${lastWeek})
          ) AS counted
          WHERE p.id = ANY(${ids}) AND total > 0 ORDER BY ${nameOrder(sql`p.name`)}, p.id, kind`,
    );
  }

  /** From the posted lines, and of projects that have ended too, so a past week's figures never move. */
  private missedIn(viewer: Actor, week: Day): Promise<Overview['missed_weeks']> {
    return query(
      this.manager,
      sql`SELECT w.week_time_id, count(DISTINCT record_id) AS due,
            count(DISTINCT record_id) FILTER (WHERE completed_on IS NULL OR is_late) AS missed
          FROM posted_weeks w LEFT JOIN posted_lines l
            ON l.week_time_id = w.week_time_id AND l.due_hours IS NOT NULL
              AND l.project_id = ANY(ARRAY(SELECT id FROM projects p WHERE deleted_at IS NULL AND ${managedBy(viewer)}))
          WHERE w.week_time_id >= ${shiftWeek(week, -TREND_WEEKS)} GROUP BY 1 ORDER BY 1`,
    );
  }

  private async shortRunways(
    viewer: Actor,
    projects: ProjectLink[],
  ): Promise<Overview['short_runways']> {
    const health = byId(await this.budgets.health(viewer, idsOf(projects)));
    return projects
      .flatMap((project) => {
        const runway_weeks = health.get(project.id)?.runway_weeks ?? Infinity;
        return runway_weeks < SHORT_RUNWAY_WEEKS
          ? { project: pick(project, ['id', 'name', 'logo']), runway_weeks }
          : [];
      })
      .sort(
        (a, b) => a.runway_weeks - b.runway_weeks || compareNames(a.project.name, b.project.name),
      );
  }

  /** Those with hours in these projects whose hours in all projects exceed their capacity in one of the coming weeks. */
  private async overloadedIn(ids: string[], week: Day): Promise<Overview['overloaded']> {
    const weeks = idsOf(weeksFrom(week, WEEKS_AHEAD));
    const [memberId, monday] = [sql`m.id`, sql`weeks.monday`];
    const loads = jsonList(
      sql`json_build_object('week_time_id', monday, 'total_hours', ${allocatedTo(memberId, monday)},
        'total_tentative_hours', ${tentativelyAllocatedTo(memberId, monday)}, 'capacity', ${capacityOf(memberId, monday)})`,
      sql`unnest(${weeks}::date[]) AS weeks (monday)`,
      sql`monday`,
    );
    const people = await query<{ member: Person; loads: Omit<Load, 'load_percent'>[] }>(
      this.manager,
      sql`SELECT ${PERSON_JSON} AS member, ${loads} AS loads FROM members m
          WHERE m.status = 'Active' AND m.id IN (
            SELECT member_id FROM allocations WHERE project_id = ANY(${ids}) AND week_time_id = ANY(${weeks}) AND hours > 0)
          ORDER BY ${BY_MEMBER_NAME}`,
    );
    return people
      .filter((person) =>
        person.loads.some((load) => loadLevelOf(load.total_hours, load.capacity) === 'OVER'),
      )
      .map((person) => ({
        ...person,
        loads: person.loads.map((load) => ({
          ...load,
          load_percent: loadPercentOf(load.total_hours, load.capacity),
        })),
      }));
  }
}
