import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { isClient } from '../../contract/people';
import { PLAN_MESSAGES } from '../../contract/planning';
import { canBillProject } from '../../contract/projects';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { jsonList, nameOrder, query, queryOne, sql, Sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors/api-error';
import { assertDefined, pick } from '../../platform/utils/collections';
import { PROJECT_LINK, visibleTo } from '../../work/projects/project-sql';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { ProjectsReader } from '../../work/projects/projects.reader';
import { type ComingWeek, creditsOf, type UsageFacts } from './credit-figures';
import { comingCredits, usageFactsOn, usedCredits } from './credit-sql';
import { CreditPreview, CreditRule, ProjectCredits, SharedCredits } from './credits.dto';

/** For projects whose credits the caller may read. */
export async function loadCredits(
  manager: EntityManager,
  projectIds: string[],
  today: Day,
): Promise<Map<string, ProjectCredits>> {
  const coming = jsonList(
    sql`json_build_object('week', week, 'credits', hours / credit_hours, 'tentative', tentative_hours / credit_hours)`,
    sql`${comingCredits(today)} AS coming`,
    sql`week`,
  );
  const rules = jsonList(
    sql`json_build_object('effective_from', effective_from, 'used_by', used_by)`,
    sql`credit_rules WHERE project_id = p.id`,
    sql`effective_from`,
  );
  const rows = await query<{
    id: string;
    facts: UsageFacts;
    coming: ComingWeek[];
    rules: CreditRule[];
  }>(
    manager,
    sql`SELECT p.id, ${usageFactsOn(today)} AS facts, ${coming} AS coming, ${rules} AS rules
        FROM projects p WHERE p.id = ANY(${projectIds})`,
  );
  return new Map(
    rows.map((row) => [row.id, { ...creditsOf(row.facts, row.coming), rules: row.rules }]),
  );
}

@Injectable()
export class CreditsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly projects: ProjectsReader,
    private readonly clock: Clock,
  ) {}

  async get(viewer: Actor, id: string): Promise<ProjectCredits> {
    const project = await this.projects.get(viewer, id);
    const mayRead = isClient(viewer)
      ? project.client_sees_credits
      : canBillProject(viewer, project);
    if (!mayRead) throw forbidden(PLAN_MESSAGES.budgetHidden);
    const credits = await this.load(this.manager, id);
    return isClient(viewer)
      ? { ...credits, weekly_hours: 0, runway_weeks: null, outlook: null, rules: [] }
      : credits;
  }

  async preview(viewer: Actor, id: string, rule: CreditRule): Promise<CreditPreview> {
    if (!canBillProject(viewer, await this.projects.get(viewer, id)))
      throw forbidden(PLAN_MESSAGES.budgetHidden);
    const today = await this.clock.today(this.manager);
    const usedBy = (proposed?: CreditRule): Sql =>
      sql`(SELECT round(coalesce(sum(hours / credit_hours), 0), 2) FROM ${usedCredits(today, proposed)} AS used)`;
    return queryOne(
      this.manager,
      sql`SELECT ${usedBy()} AS before, ${usedBy(rule)} AS after FROM projects p WHERE p.id = ${id}`,
    );
  }

  /** Those of a Client's projects that show their credits, and have a total. */
  async sharedWith(viewer: Actor): Promise<SharedCredits[]> {
    const rows = await query<{ project: ProjectLink; facts: UsageFacts }>(
      this.manager,
      sql`SELECT ${PROJECT_LINK} AS project, ${usageFactsOn(await this.clock.today(this.manager))} AS facts
          FROM projects p WHERE ${visibleTo(viewer)} AND p.client_sees_credits AND p.total_credits IS NOT NULL
          ORDER BY ${nameOrder(sql`p.name`)}, p.id`,
    );
    return rows.map(({ project, facts }) => ({
      project,
      ...pick(creditsOf(facts, []), ['total', 'used', 'left']),
    }));
  }

  async load(manager: EntityManager, id: string): Promise<ProjectCredits> {
    return assertDefined(
      (await loadCredits(manager, [id], await this.clock.today(manager))).get(id),
    );
  }
}
