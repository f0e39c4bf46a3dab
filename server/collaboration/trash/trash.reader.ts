import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { editsAllGlobalDocuments } from '../../contract/documents';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { isStaff, type Viewer } from '../../contract/people';
import { canSeeProject, canWorkInProject, overseesAllProjects } from '../../contract/projects';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { allOf, type Sql, sql } from '../../platform/database/sql';
import { forbidden, notFound } from '../../platform/http/api-error';
import { windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../../work/projects/project-access';
import type { TrashEntry, TrashQuery } from './trash.dto';
import { cutOffAt, TRASH_ENTRIES } from './trash.presenter';

/** The entries `t` of the studio's own trash that the viewer may see, which is those they may restore. */
export function inStudioTrashOf(viewer: Viewer): Sql {
  if (!isStaff(viewer)) return sql`FALSE`;
  return allOf(
    sql`t.project_id IS NULL`,
    !overseesAllProjects(viewer) && sql`t.kind = 'document'`,
    !editsAllGlobalDocuments(viewer) &&
      sql`EXISTS (SELECT FROM documents WHERE id = t.id AND created_by = ${viewer.id})`,
  );
}

@Injectable()
export class TrashReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly projects: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  async list(viewer: Viewer, filter: TrashQuery): Promise<Page<TrashEntry>> {
    const { project_id } = filter;
    if (project_id) await this.assertWorksIn(viewer, project_id);
    return TRASH_ENTRIES.page(this.dataSource.manager, {
      where: allOf(
        project_id ? sql`t.project_id = ${project_id}` : inStudioTrashOf(viewer),
        sql`t.deleted_at >= ${cutOffAt(this.clock.now())}`,
      ),
      orderBy: sql`t.deleted_at DESC, t.number DESC, t.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  private async assertWorksIn(viewer: Viewer, projectId: string): Promise<void> {
    const scopes = await this.projects.loadScopes(this.dataSource.manager, [projectId]);
    const project = scopes.get(projectId);
    if (!project || !canSeeProject(viewer, project)) throw notFound('Project');
    if (!canWorkInProject(viewer, project))
      throw forbidden('Only people in this project can open its trash');
  }
}
