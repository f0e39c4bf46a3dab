import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { RecordSource } from '../../platform/database/record-source';
import { jsonList, sql } from '../../platform/database/sql';
import { ProjectAccess } from '../../work/projects/project-access';
import type { WeekOfProject } from '../weeks/weeks.dto';
import { KNOWN_NUMBER, KNOWN_NAME, KNOWN_CODE, carriedSeenBy, KNOWN_ESTIMATE } from './carried-sql';
import type { ClosedWeek } from './closed-weeks.dto';
import { estimateSeenBy } from '../../work/client-sight/client-sight';

export const closedWeeksSeenBy = (viewer: Viewer): RecordSource<ClosedWeek> =>
  new RecordSource({
    what: msg('Closed week'),
    id: sql`c.id`,
    columns: sql`c.id, c.week_time_id, ${jsonList(
      sql`json_build_object('id', t.id, 'name', ${KNOWN_NAME}, 'prefix_code', ${KNOWN_CODE},
        'status', CASE WHEN t.project_id = p.id THEN t.status ELSE 'TO_DO' END,
        'estimate_hour', ${estimateSeenBy(viewer, sql`c`, KNOWN_ESTIMATE)},
        'week_goal_id', carried.week_goal_id)`,
      carriedSeenBy(viewer, sql`c.week_time_id`),
      KNOWN_NUMBER,
    )} AS carried`,
    from: sql`closed_weeks c JOIN projects p ON p.id = c.project_id`,
  });

@Injectable()
export class ClosedWeeksReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async of(viewer: Viewer, { project_id, week_time_id }: WeekOfProject): Promise<ClosedWeek[]> {
    await this.access.assertVisible(viewer, project_id);
    return closedWeeksSeenBy(viewer).where(
      this.manager,
      sql`p.id = ${project_id} AND c.week_time_id = ${week_time_id}`,
    );
  }
}
