import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Viewer } from '../../contract/people';
import { sql } from '../../platform/database/sql';
import { ProjectAccess } from '../../work/projects/project-access';
import type { WeekOfProject } from '../project-week.dto';
import { CLOSED_WEEKS } from './closed-week.presenter';
import type { ClosedWeek } from './closed-weeks.dto';

@Injectable()
export class ClosedWeeksReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly access: ProjectAccess,
  ) {}

  async of(viewer: Viewer, { project_id, week_time_id }: WeekOfProject): Promise<ClosedWeek[]> {
    await this.access.assertVisible(viewer, project_id);
    return CLOSED_WEEKS.where(
      this.dataSource.manager,
      sql`p.id = ${project_id} AND c.week_time_id = ${week_time_id}`,
    );
  }
}
