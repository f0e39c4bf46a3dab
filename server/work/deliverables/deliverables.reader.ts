import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { type Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { allOf, isAnyOf, sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import { DELIVERABLES, sharedWith } from './deliverable.presenter';
import type { Deliverable, DeliverablesQuery } from './deliverables.dto';

@Injectable()
export class DeliverablesReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: DeliverablesQuery): Promise<Page<Deliverable>> {
    return DELIVERABLES.page(this.manager, {
      where: allOf(
        await this.access.within(viewer, filter.project_id),
        sharedWith(viewer),
        filter.status && sql`d.status = ${filter.status}`,
        isAnyOf(sql`d.status`, filter.statuses),
      ),
      orderBy: sql`d.submitted_at DESC, d.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  get(viewer: Viewer, id: string): Promise<Deliverable> {
    return DELIVERABLES.load(this.manager, id, allOf(visibleTo(viewer), sharedWith(viewer)));
  }
}
