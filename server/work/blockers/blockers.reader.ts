import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { type BlockerSort, URGENT_BLOCKERS_FIRST } from '../../contract/blockers';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { LongPage } from '../../platform/database/long-page';
import { pointsTo } from '../../platform/database/references';
import { allOf, contains, isAnyOf, type Sql, sql } from '../../platform/database/sql';
import { eitherOf, orderOf, windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import { BLOCKERS } from './blocker.presenter';
import type { Blocker, BlockersQuery } from './blockers.dto';

const SORT_KEYS: Record<BlockerSort, Sql> = {
  priority: sql`b.priority`,
  expected_solve_date: sql`b.expected_solve_date`,
  status: sql`b.status`,
  created_at: sql`b.created_at`,
  updated_at: sql`b.updated_at`,
};

@Injectable()
export class BlockersReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: BlockersQuery): Promise<LongPage<Blocker>> {
    const { week_goal_id } = filter;
    const order = orderOf(filter, SORT_KEYS, URGENT_BLOCKERS_FIRST);
    return BLOCKERS.page(this.dataSource.manager, {
      where: allOf(
        await this.access.within(viewer, filter.project_id),
        week_goal_id && pointsTo(sql`b.week_goal_id`, sql`week_goals`, week_goal_id),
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
    return BLOCKERS.load(this.dataSource.manager, id, visibleTo(viewer));
  }
}
