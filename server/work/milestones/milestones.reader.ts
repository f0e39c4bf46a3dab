import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import type { Page } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import type { Milestone, MilestonesQuery } from './milestones.dto';

const OWN_GOALS = sql`week_goals WHERE milestone_id = ms.id AND deleted_at IS NULL`;

export const MILESTONES = new RecordSource({
  what: 'Milestone',
  id: sql`ms.id`,
  columns: sql`ms.id, ms.version, ms.created_at, ms.updated_at, ms.project_id, ms.name, ms.due_date,
    (SELECT count(*) FROM ${OWN_GOALS}) AS total_goals,
    (SELECT count(*) FROM ${OWN_GOALS} AND status = 'COMPLETED') AS completed_goals`,
  from: sql`milestones ms JOIN projects p ON p.id = ms.project_id`,
  exists: sql`ms.deleted_at IS NULL`,
  present: withInstants<Milestone>,
});

@Injectable()
export class MilestonesReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: MilestonesQuery): Promise<Page<Milestone>> {
    return MILESTONES.page(this.dataSource.manager, {
      where: await this.access.within(viewer, filter.project_id),
      orderBy: sql`ms.due_date, ms.created_at, ms.id`,
      window: windowOf(filter, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  get(viewer: Viewer, id: string): Promise<Milestone> {
    return MILESTONES.load(this.dataSource.manager, id, visibleTo(viewer));
  }
}
