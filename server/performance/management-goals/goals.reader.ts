import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { PURSUED_STATUSES } from '../../contract/management-goals';
import type { Viewer } from '../../contract/people';
import type { LongPage } from '../../platform/database/long-page';
import { allOf, contains, isAnyOf, sql } from '../../platform/database/sql';
import { eitherOf, orderOf, windowOf } from '../../platform/http/paging';
import { assigneesAsked } from '../visibility/assignee-filter';
import { holdsFor } from '../visibility/audience';
import { seesGoal, visibleImpactId } from './goal.policy';
import { GOAL_LOGS, goalsFor } from './goal.presenter';
import type { GoalLog, GoalLogsQuery, ManagementGoal, ManagementGoalsQuery } from './goals.dto';

@Injectable()
export class ManagementGoalsReader {
  constructor(private readonly manager: EntityManager) {}

  list(viewer: Viewer, filter: ManagementGoalsQuery): Promise<LongPage<ManagementGoal>> {
    const { impact_type, impact_entity_id } = filter;
    const assignees = assigneesAsked(viewer, filter);
    return goalsFor(viewer).page(this.manager, {
      where: allOf(
        holdsFor(viewer, seesGoal),
        assignees && sql`g.assignee_id IN (${assignees})`,
        isAnyOf(sql`g.status`, eitherOf(filter.status, filter.statuses)),
        impact_type && sql`g.impact_type = ${impact_type}`,
        impact_entity_id && sql`${visibleImpactId(viewer)} = ${impact_entity_id}`,
        contains(sql`g.name`, filter.name),
      ),
      orderBy: sql`g.status = ANY(${PURSUED_STATUSES}) DESC, g.due_date, g.id`,
      window: windowOf(filter),
    });
  }

  get(viewer: Viewer, id: string): Promise<ManagementGoal> {
    return goalsFor(viewer).load(this.manager, id, holdsFor(viewer, seesGoal));
  }

  async logs(viewer: Viewer, filter: GoalLogsQuery): Promise<LongPage<GoalLog>> {
    const { goal_id } = filter;
    const keys = { created_at: sql`l.created_at` };
    const order = orderOf(filter, keys, { field: 'created_at', direction: 'DESC' });
    if (goal_id) await this.get(viewer, goal_id);
    return GOAL_LOGS.page(this.manager, {
      where: allOf(holdsFor(viewer, seesGoal), goal_id && sql`g.id = ${goal_id}`),
      orderBy: sql`${order.by}, l.id ${order.direction}`,
      window: windowOf(filter),
    });
  }

  log(viewer: Viewer, id: string): Promise<GoalLog> {
    return GOAL_LOGS.load(this.manager, id, holdsFor(viewer, seesGoal));
  }
}
