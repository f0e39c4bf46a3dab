import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { mondayOf } from '../../contract/dates';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { overseesAllProjects } from '../../contract/projects';
import type { Actor } from '../../platform/access/actor';
import { type Page, selectPage } from '../../platform/database/select-page';
import { allOf, isAnyOf, nameOrder, type Sql, sql } from '../../platform/database/sql';
import { assertDateOrder, windowOf } from '../../platform/http/paging';
import { HOURS_PER_ASSIGNEE, TASK_HOURS } from '../completions/share-sql';
import { hasContributor, LEAD_IDS, OPTION_COLUMNS, visibleTo } from '../projects/project-sql';
import type { Project } from '../projects/project-views.dto';
import { ProjectsReader } from '../projects/projects.reader';
import type {
  WorkedProjectsQuery,
  WorkspaceProject,
  WorkspaceQuery,
  WorkspaceScope,
} from './workspace.dto';
import { isShownTo, estimateSeenBy } from '../client-sight/client-sight';

function projectsOf(memberId: string, scope: WorkspaceScope): Sql {
  if (scope === 'MANAGER') return sql`p.project_manager_id = ${memberId}`;
  if (scope === 'LEAD') return sql`${memberId} IN (${LEAD_IDS})`;
  return hasContributor(memberId);
}

function plannedIn({ week_time_id, start_date, end_date }: WorkspaceQuery): Sql {
  assertDateOrder({ start_date, end_date });
  return allOf(
    sql`status NOT IN ('BACKLOG', 'CANCELLED')`,
    week_time_id && sql`week_time_id = ${week_time_id}`,
    start_date && sql`week_time_id >= ${mondayOf(start_date)}`,
    end_date && sql`week_time_id <= ${end_date}`,
  );
}

/** A member's projects, within what the viewer may see. */
@Injectable()
export class WorkspaceReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly projects: ProjectsReader,
  ) {}

  workedOn(viewer: Actor, filter: WorkedProjectsQuery): Promise<Page<Project>> {
    const worksAnywhere = !filter.member_id && overseesAllProjects(viewer);
    const only = allOf(
      sql`p.status <> 'CLOSE'`,
      !worksAnywhere && hasContributor(filter.member_id ?? viewer.id),
    );
    return this.projects.list(
      viewer,
      { ...windowOf(filter, DEFAULT_WORK_PAGE_SIZE), sort_by: 'name' },
      only,
    );
  }

  progress(viewer: Actor, filter: WorkspaceQuery): Promise<Page<WorkspaceProject>> {
    const { member_id = viewer.id, member_type = 'PERSONAL' } = filter;
    const isPersonal = member_type === 'PERSONAL';
    const tasks = sql`tasks t WHERE ${allOf(
      sql`project_id = p.id AND parent_id IS NULL AND deleted_at IS NULL`,
      plannedIn(filter),
      isPersonal && sql`id IN (SELECT task_id FROM task_assignees WHERE member_id = ${member_id})`,
    )}`;
    const bugs = sql`bugs WHERE ${allOf(
      sql`project_id = p.id AND deleted_at IS NULL AND status NOT IN ('RESOLVED', 'CANCELLED')`,
      isShownTo(viewer, 'bug', sql`bugs`),
      isPersonal && sql`member_id = ${member_id}`,
    )}`;
    const hours = estimateSeenBy(viewer, sql`t`, isPersonal ? HOURS_PER_ASSIGNEE : TASK_HOURS);

    return selectPage(this.manager, {
      columns: sql`${OPTION_COLUMNS},
        (SELECT count(*) FROM ${tasks}) AS total_tasks,
        (SELECT count(*) FROM ${tasks} AND status = 'COMPLETED') AS completed_tasks,
        (SELECT round(coalesce(sum(${hours}), 0), 2) FROM ${tasks}) AS estimate_hour,
        (SELECT count(*) FROM ${bugs}) AS open_bugs`,
      from: sql`projects p`,
      where: allOf(
        visibleTo(viewer),
        projectsOf(member_id, member_type),
        isAnyOf(sql`p.status`, filter.statuses),
      ),
      orderBy: sql`p.priority DESC, ${nameOrder(sql`p.name`)}, p.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }
}
