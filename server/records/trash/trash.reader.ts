import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { canSeeProject, canWorkInProject } from '../../contract/projects';
import { Clock } from '../../platform/clock/clock';
import type { Page } from '../../platform/database/select-page';
import { allOf, type Rule, ruleByValue, type Sql, sql } from '../../platform/database/sql';
import { forbidden, notFound } from '../../platform/errors/api-error';
import { windowOf } from '../../platform/http/paging';
import { ProjectPolicy } from '../registry/domain-ports';
import { KindRegistry } from '../registry/kind-registry';
import type { TrashEntry, TrashQuery } from './trash.dto';
import { TRASH_ERRORS } from './trash.messages';
import { cutOffAt, TRASH_ENTRIES } from './trash.presenter';

@Injectable()
export class TrashReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly projects: ProjectPolicy,
    private readonly kinds: KindRegistry,
    private readonly clock: Clock,
  ) {}

  async list(viewer: Viewer, filter: TrashQuery): Promise<Page<TrashEntry>> {
    const { project_id } = filter;
    if (project_id) await this.assertWorksIn(viewer, project_id);
    const { data, total } = await TRASH_ENTRIES.page(this.manager, {
      where: allOf(
        project_id ? sql`trash.project_id = ${project_id}` : this.inStudioTrashOf(viewer),
        sql`trash.deleted_at >= ${cutOffAt(this.clock.now())}`,
      ),
      orderBy: sql`trash.deleted_at DESC, trash.number DESC, trash.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
    return {
      data: data.map((entry) => ({ ...entry, url: this.kinds.linkTo(entry.kind, entry) })),
      total,
    };
  }

  /** The entries of the studio's own trash that the viewer may see, which is those they may restore. */
  inStudioTrashOf(viewer: Viewer): Sql {
    const rules = this.kinds
      .having('trash')
      .map(([kind, { trash }]): [string, Rule] => [
        kind,
        trash.studio?.restorableBy(viewer, sql`trash.id`) ?? false,
      ]);
    return allOf(sql`trash.project_id IS NULL`, ruleByValue(sql`trash.kind`, rules));
  }

  private async assertWorksIn(viewer: Viewer, projectId: string): Promise<void> {
    const scopes = await this.projects.loadScopes(this.manager, [projectId]);
    const project = scopes.get(projectId);
    if (!project || !canSeeProject(viewer, project)) throw notFound(msg('Project'));
    if (!canWorkInProject(viewer, project)) throw forbidden(TRASH_ERRORS.outsider);
  }
}
