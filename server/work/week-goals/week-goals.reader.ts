import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { GOAL_SORTS, type GoalSort } from '../../contract/week-goals';
import { DIRECTIONS, type Page, selectPage } from '../../platform/database/select-page';
import { allOf, contains, isAnyOf, query, type Sql, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/http/api-error';
import { eitherOf, sortOf, windowOf } from '../../platform/http/paging';
import { inOrderOf } from '../../platform/records';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import { GOAL_COLUMNS, GOAL_TABLES, type GoalRow, presentGoal } from './week-goal.presenter';
import type { Goal, GoalsQuery } from './week-goals.dto';

const SORT_KEYS: Record<GoalSort, Sql> = {
  created_at: sql`g.created_at`,
  updated_at: sql`g.updated_at`,
  priority: sql`g.priority`,
};

@Injectable()
export class WeekGoalsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: GoalsQuery): Promise<Page<Goal>> {
    const { project_id, week_time_id } = filter;
    const sort = sortOf(filter, GOAL_SORTS, { field: 'created_at', direction: 'ASC' });
    const direction = DIRECTIONS[sort.direction];
    if (project_id) await this.access.assertVisible(viewer, project_id);

    return selectPage(this.dataSource.manager, {
      columns: GOAL_COLUMNS,
      from: GOAL_TABLES,
      where: allOf(
        sql`g.deleted_at IS NULL`,
        visibleTo(viewer),
        project_id && sql`g.project_id = ${project_id}`,
        week_time_id && sql`g.week_time_id = ${week_time_id}`,
        contains(sql`g.name`, filter.name),
        isAnyOf(sql`g.status`, eitherOf(filter.status, filter.statuses)),
        isAnyOf(sql`g.type`, filter.types),
        isAnyOf(sql`g.priority`, filter.priorities),
      ),
      orderBy: sql`${SORT_KEYS[sort.field]} ${direction}, g.number ${direction}, g.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
      present: presentGoal,
    });
  }

  async get(viewer: Viewer, id: string): Promise<Goal> {
    const [goal] = await this.where(
      this.dataSource.manager,
      sql`g.id = ${id} AND ${visibleTo(viewer)}`,
    );
    if (!goal) throw notFound('Goal');
    return goal;
  }

  /** Unfiltered: for a write that holds the project's lock. Leaves out deleted goals. */
  async loadAll(manager: EntityManager, ids: string[]): Promise<Goal[]> {
    if (ids.length === 0) return [];
    return inOrderOf(ids, await this.where(manager, sql`g.id = ANY(${ids})`));
  }

  async load(manager: EntityManager, id: string): Promise<Goal> {
    const [goal] = await this.loadAll(manager, [id]);
    if (!goal) throw notFound('Goal');
    return goal;
  }

  private async where(manager: EntityManager, condition: Sql): Promise<Goal[]> {
    const rows = await query<GoalRow>(
      manager,
      sql`SELECT ${GOAL_COLUMNS} FROM ${GOAL_TABLES} WHERE g.deleted_at IS NULL AND ${condition}`.prepared(),
    );
    return rows.map(presentGoal);
  }
}
