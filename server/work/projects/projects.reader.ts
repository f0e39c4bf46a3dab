import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { ENGLISH, type Locale } from '../../contract/locale';
import { msg } from '../../contract/messages';
import { ALL_TRIBES_SLUG, isClient, type Viewer } from '../../contract/people';
import type { ProjectSort } from '../../contract/projects';
import type { Actor } from '../../platform/access/actor';
import { type Page, selectPage } from '../../platform/database/select-page';
import {
  allOf,
  contains,
  isAnyOf,
  nameOrder,
  query,
  type Sql,
  sql,
} from '../../platform/database/sql';
import { notFound } from '../../platform/errors/api-error';
import type { Named } from '../../platform/http/common.dto';
import { eitherOf, orderOf, type PageQuery, windowOf } from '../../platform/http/paging';
import { omit } from '../../platform/utils/collections';
import type { ProjectsQuery } from './project-inputs.dto';
import { OPTION_COLUMNS, visibleTo } from './project-sql';
import type { Project, ProjectOption } from './project-views.dto';
import {
  presentProject,
  PROJECT_COLUMNS,
  PROJECT_TABLES,
  type ProjectRow,
  projectSeenBy,
} from './project.presenter';

const SORT_KEYS: Record<ProjectSort, Sql> = {
  name: nameOrder(sql`p.name`),
  priority: sql`p.priority`,
  tier: sql`tribe.tier`,
  start_date: sql`p.start_date`,
  created_at: sql`p.created_at`,
  updated_at: sql`p.updated_at`,
};

function matching(viewer: Viewer, filter: ProjectsQuery): Sql {
  const { tribe, visibility, project_manager_id, duration } = filter;
  return allOf(
    visibleTo(viewer),
    contains(sql`p.name || ' ' || p.prefix`, filter.name),
    isAnyOf(sql`p.status`, eitherOf(filter.status, filter.statuses)),
    isAnyOf(sql`p.priority`, filter.priorities),
    isAnyOf(sql`p.type`, filter.types),
    tribe && tribe !== ALL_TRIBES_SLUG && !isClient(viewer) && sql`tribe.slug = ${tribe}`,
    visibility && sql`p.visibility = ${visibility}`,
    project_manager_id && sql`p.project_manager_id = ${project_manager_id}`,
    duration !== undefined && sql`p.duration = ${duration}`,
  );
}

function orderByOf(filter: ProjectsQuery): Sql {
  const order = orderOf(filter, SORT_KEYS, { field: 'priority', direction: 'DESC' });
  return sql`${order.by} NULLS LAST, ${SORT_KEYS.name}, p.id`;
}

@Injectable()
export class ProjectsReader {
  constructor(private readonly manager: EntityManager) {}

  /** `only` calls the table `p`. */
  list(viewer: Actor, filter: ProjectsQuery, only?: Sql): Promise<Page<Project>> {
    return selectPage(this.manager, {
      columns: PROJECT_COLUMNS,
      from: PROJECT_TABLES,
      where: allOf(matching(viewer, filter), only),
      orderBy: orderByOf(filter),
      window: windowOf(filter),
      // Left out and not null, so that a listed record which is sent back does not remove it.
      present: (row: ProjectRow) =>
        omit(projectSeenBy(viewer, presentProject(row, viewer.locale)), ['discord_channel_info']),
    });
  }

  options(viewer: Viewer, filter: ProjectsQuery): Promise<Page<ProjectOption>> {
    return selectPage(this.manager, {
      columns: OPTION_COLUMNS,
      from: PROJECT_TABLES,
      where: matching(viewer, filter),
      orderBy: orderByOf(filter),
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  async get(viewer: Actor, id: string): Promise<Project> {
    const where = sql`p.id = ${id} AND ${visibleTo(viewer)}`;
    return projectSeenBy(viewer, await this.findOne(this.manager, where, viewer.locale));
  }

  /** Unfiltered: for a write that has already authorised its actor. */
  load(manager: EntityManager, id: string, locale = ENGLISH): Promise<Project> {
    return this.findOne(manager, sql`p.id = ${id}`, locale);
  }

  roles(paging: PageQuery): Promise<Page<Named>> {
    return selectPage(this.manager, {
      columns: sql`id, name`,
      from: sql`project_roles`,
      where: allOf(),
      orderBy: nameOrder(sql`name`),
      window: windowOf(paging, 50),
    });
  }

  private async findOne(manager: EntityManager, where: Sql, locale: Locale): Promise<Project> {
    const statement = sql`SELECT ${PROJECT_COLUMNS} FROM projects p WHERE ${where}`.prepared();
    const [row] = await query<ProjectRow>(manager, statement);
    if (!row) throw notFound(msg('Project'));
    return presentProject(row, locale);
  }
}
