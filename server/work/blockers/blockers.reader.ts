import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type BlockerSort, URGENT_BLOCKERS_FIRST } from '../../contract/blockers';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { LongPage } from '../../platform/database/long-page';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, isAnyOf, type Sql, sql } from '../../platform/database/sql';
import { eitherOf, orderOf, windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../projects/project-access';
import { pointsTo } from '../projects/project-references';
import { visibleTo } from '../projects/project-sql';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import { BLOCKERS, STEPS } from './blocker.presenter';
import type { Blocker, BlockersQuery } from './blockers.dto';
import type { Step, StepsQuery } from './steps.dto';

const SORT_KEYS: Record<BlockerSort, Sql> = {
  priority: sql`b.priority`,
  expected_solve_date: sql`b.expected_solve_date`,
  status: sql`b.status`,
  created_at: sql`b.created_at`,
  updated_at: sql`b.updated_at`,
};

/** Whoever sees a project sees its blockers. Every read has `within` or `visibleTo` in its condition. */
@Injectable()
export class BlockersReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: BlockersQuery): Promise<LongPage<Blocker>> {
    const { week_goal_id } = filter;
    const order = orderOf(filter, SORT_KEYS, URGENT_BLOCKERS_FIRST);
    return BLOCKERS.page(this.manager, {
      where: allOf(
        await this.access.within(viewer, filter.project_id),
        week_goal_id && pointsTo(sql`b.week_goal_id`, WeekGoalEntity, week_goal_id),
        isAnyOf(sql`p.id`, filter.project_ids),
        isAnyOf(sql`p.status`, filter.project_statuses),
        isAnyOf(sql`b.priority`, eitherOf(filter.priority, filter.priorities)),
        isAnyOf(sql`b.status`, eitherOf(filter.status, filter.statuses)),
        contains(sql`b.name`, filter.name),
      ),
      orderBy: sql`${order.by}, b.created_at, b.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  get(viewer: Viewer, id: string): Promise<Blocker> {
    return BLOCKERS.load(this.manager, id, visibleTo(viewer));
  }

  async listSteps(viewer: Viewer, filter: StepsQuery): Promise<Page<Step>> {
    await this.get(viewer, filter.blocker_id);
    return STEPS.page(this.manager, {
      where: sql`s.blocker_id = ${filter.blocker_id}`,
      orderBy: sql`s.created_at, s.id`,
      window: windowOf(filter),
    });
  }

  getStep(viewer: Viewer, id: string): Promise<Step> {
    return STEPS.load(this.manager, id, visibleTo(viewer));
  }
}
