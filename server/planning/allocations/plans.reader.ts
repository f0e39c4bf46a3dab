import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { isStaff, type Viewer } from '../../contract/people';
import { BY_MEMBER_NAME, DESIGNER_IDS } from '../../people/members/member-sql';
import { membersMatching } from '../../people/members/members.reader';
import type { Person } from '../../platform/access/person';
import { Clock } from '../../platform/clock/clock';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, contains, isAnyOf, nameOrder, sql } from '../../platform/database/sql';
import { inSnapshot } from '../../platform/database/transaction';
import { windowOf } from '../../platform/http/paging';
import { assertDefined, groupBy, idsOf } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { loadCredits } from '../credits/credits.reader';
import { plannedBy } from '../plans/plan.policy';
import { type WeekRangeQuery, weeksIn } from '../weeks/weeks.dto';
import type {
  Estimate,
  EstimatesQuery,
  ProjectPlan,
  ProjectPlansQuery,
  TeammatePlan,
  TeammatePlansQuery,
} from './allocations.dto';
import { loadLevelIn } from './load-sql';
import { estimatesOf, hoursAt, loadsOf, planLinesOf } from './plan-lines';
import { managedBy } from '../../work/projects/project-sql';

const TEAMMATES_PAGE_SIZE = 20;

type ProjectRow = Omit<ProjectPlan, 'weeks' | 'lines' | 'credits_short'> & {
  budgets: Record<Day, number> | null;
  shows_credits: boolean;
};

/** The two grids. Each is read from one snapshot, so that its totals equal its lines. */
@Injectable()
export class PlansReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  byTeammate(viewer: Viewer, filter: TeammatePlansQuery): Promise<Page<TeammatePlan>> {
    return this.overWeeks(filter, async (manager, weeks) => {
      const { data: members, total } = await selectPage<Person>(manager, {
        columns: sql`m.id, m.name, m.avatar`,
        from: sql`members m`,
        where: allOf(
          membersMatching({ ...filter, status: 'Active', permissions: ['Member', 'Freelancer'] }),
          !isStaff(viewer) && sql`m.id = ${viewer.id}`,
          filter.is_designer !== undefined &&
            sql`(m.id IN (${DESIGNER_IDS})) = ${filter.is_designer}`,
          isAnyOf(loadLevelIn(sql`m.id`, sql`${weeks[0]}::date`), filter.loads),
        ),
        orderBy: BY_MEMBER_NAME,
        window: windowOf(filter, TEAMMATES_PAGE_SIZE),
      });
      const loads = await loadsOf(manager, idsOf(members), weeks);
      const lines = await planLinesOf(manager, viewer, weeks, sql`m.id = ANY(${idsOf(members)})`);
      const linesByMember = groupBy(lines, ({ member }) => member.id);
      const data = members.map((member) => ({
        ...member,
        loads: assertDefined(loads.get(member.id)),
        lines: linesByMember.get(member.id) ?? [],
      }));
      return { data, total };
    });
  }

  async byProject(viewer: Viewer, filter: ProjectPlansQuery): Promise<Page<ProjectPlan>> {
    const within = await this.access.within(viewer, filter.project_id);
    return this.overWeeks(filter, async (manager, weeks) => {
      const { data: projects, total } = await selectPage<ProjectRow>(manager, {
        columns: sql`p.id, p.name, p.logo, ${plannedBy(viewer)} AS can_edit,
          ${managedBy(viewer)} AND p.total_credits IS NOT NULL AS shows_credits,
          (SELECT json_object_agg(week_time_id, hours) FROM time_budgets
           WHERE project_id = p.id AND week_time_id = ANY(${weeks}) AND ${managedBy(viewer)}) AS budgets`,
        from: sql`projects p`,
        where: allOf(
          within,
          contains(sql`p.name || ' ' || p.prefix`, filter.name),
          isAnyOf(sql`p.status`, filter.statuses),
          isAnyOf(sql`p.type`, filter.types),
        ),
        orderBy: sql`p.priority DESC, ${nameOrder(sql`p.name`)}, p.id`,
        window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
      });
      const all = await planLinesOf(manager, viewer, weeks, sql`p.id = ANY(${idsOf(projects)})`);
      const linesByProject = groupBy(all, ({ project }) => project?.id);
      const credits = await loadCredits(
        manager,
        idsOf(projects.filter(({ shows_credits }) => shows_credits)),
        await this.clock.today(manager),
      );
      const data = projects.map(({ budgets, shows_credits: _, ...project }) => {
        const lines = linesByProject.get(project.id) ?? [];
        const totals = weeks.map((week_time_id, index) => ({
          week_time_id,
          ...hoursAt(lines, index),
          planned_hours: budgets?.[week_time_id] ?? null,
        }));
        const credits_short = credits.get(project.id)?.outlook?.short ?? 0;
        return { ...project, credits_short, lines, weeks: totals };
      });
      return { data, total };
    });
  }

  async estimates(viewer: Viewer, filter: EstimatesQuery): Promise<Estimate[]> {
    const { manager } = this.dataSource;
    await this.access.assertVisible(viewer, filter.project_id);
    const weeks = weeksIn(filter, filter.start_date ?? (await this.clock.today(manager)));
    return estimatesOf(manager, viewer, [filter.project_id], weeks);
  }

  private overWeeks<Result>(
    range: WeekRangeQuery,
    read: (manager: EntityManager, weeks: Day[]) => Promise<Result>,
  ): Promise<Result> {
    return inSnapshot(this.dataSource, async (manager) =>
      read(manager, weeksIn(range, await this.clock.today(manager))),
    );
  }
}
