import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import { MILESTONES } from './milestone.presenter';
import type { Milestone, MilestonesQuery } from './milestones.dto';

@Injectable()
export class MilestonesReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: MilestonesQuery): Promise<Page<Milestone>> {
    return MILESTONES.page(this.manager, {
      where: await this.access.within(viewer, filter.project_id),
      orderBy: sql`ms.due_date, ms.created_at, ms.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  get(viewer: Viewer, id: string): Promise<Milestone> {
    return MILESTONES.load(this.manager, id, visibleTo(viewer));
  }
}
