import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { GoalSort } from '../../contract/week-goals';
import type { LongPage } from '../../platform/database/long-page';
import { allOf, contains, isAnyOf, type Sql, sql } from '../../platform/database/sql';
import { eitherOf, orderOf, windowOf } from '../../platform/http/paging';
import { MilestoneEntity } from '../milestones/milestone.entity';
import { COUNTS_IN_MILESTONE } from '../milestones/milestone.presenter';
import { ProjectAccess } from '../projects/project-access';
import { pointsTo } from '../projects/project-references';
import { visibleTo } from '../projects/project-sql';
import { GOALS } from './week-goal.presenter';
import type { Goal, GoalsQuery } from './week-goals.dto';
import { mapList } from '../../platform/utils/streamed-list';
import { countsSeenBy } from '../../records/registry/hidden-counts';
import { isShownTo } from '../client-sight/client-sight';

const SORT_KEYS: Record<GoalSort, Sql> = {
  created_at: sql`g.created_at`,
  updated_at: sql`g.updated_at`,
  priority: sql`g.priority`,
};

@Injectable()
export class WeekGoalsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: GoalsQuery): Promise<LongPage<Goal>> {
    const { project_id, week_time_id, milestone_id, member_id, is_counted } = filter;
    const order = orderOf(filter, SORT_KEYS, { field: 'created_at', direction: 'ASC' });

    const { data, total } = await GOALS.page(this.manager, {
      where: allOf(
        await this.access.within(viewer, project_id),
        milestone_id && pointsTo(sql`g.milestone_id`, MilestoneEntity, milestone_id),
        is_counted !== undefined && sql`(${COUNTS_IN_MILESTONE}) = ${is_counted}`,
        member_id &&
          sql`g.id IN (SELECT t.week_goal_id FROM task_assignees a JOIN tasks t ON t.id = a.task_id
            WHERE a.member_id = ${member_id} AND t.deleted_at IS NULL AND ${isShownTo(viewer, 'task', sql`t`)})`,

        week_time_id && sql`g.week_time_id = ${week_time_id}`,
        contains(sql`g.name`, filter.name),
        isAnyOf(sql`g.status`, eitherOf(filter.status, filter.statuses)),
        isAnyOf(sql`g.type`, eitherOf(filter.type, filter.types)),
        isAnyOf(sql`g.priority`, eitherOf(filter.priority, filter.priorities)),
      ),
      orderBy: sql`${order.by}, g.number ${order.direction}, g.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
    return { data: mapList(data, (goal) => countsSeenBy(viewer, goal)), total };
  }

  async get(viewer: Viewer, id: string): Promise<Goal> {
    return countsSeenBy(viewer, await GOALS.load(this.manager, id, visibleTo(viewer)));
  }
}
