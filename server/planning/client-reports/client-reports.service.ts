import { Injectable } from '@nestjs/common';
import { weekOf } from '../../contract/dates';
import { weekReviewPath } from '../../contract/week-reviews';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { insertRows, queryOne, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/http/api-error';
import { loggedEvent } from '../../platform/unit-of-work/domain-event';
import { notifying } from '../../platform/unit-of-work/notice';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../../work/projects/project-access';
import { refreshInProject } from '../../work/projects/project-pushes';
import { lockToPlan } from '../project-lock';
import { assertBegun } from '../project-week.dto';
import type { PublishedReport, PublishReport } from './client-reports.dto';
import { CLIENT_REPORTS } from './client-reports.reader';
import { sectionsOf } from './report-sections';

@Injectable()
export class ClientReportsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  async publish(
    work: Work,
    { project_id, week_time_id, summary = null }: PublishReport,
  ): Promise<PublishedReport> {
    const { manager } = work;
    const project = await lockToPlan(this.access, work, project_id);
    assertBegun(week_time_id, await this.clock.today(manager));
    if (
      await CLIENT_REPORTS.count(
        manager,
        sql`p.id = ${project_id} AND r.week_time_id = ${week_time_id}`,
      )
    )
      throw conflict("This week's report is already published, and cannot change");

    const sections = await sectionsOf(manager, project, week_time_id);
    const frozen = await queryOne<{ project_name: string }>(
      manager,
      sql`SELECT name AS project_name FROM projects WHERE id = ${project_id}`,
    );
    const row = { ...authorStamp(work), ...frozen, project_id, week_time_id, summary, sections };
    await insertRows(manager, sql`client_reports`, [row]);

    const subject = {
      kind: 'client-report',
      id: row.id,
      name: weekOf(week_time_id).label,
      project_id,
    } as const;
    const event = loggedEvent(
      'client_report.published',
      subject,
      refreshInProject(project_id, 'week'),
    );
    work.emit(
      notifying(
        { ...event, after: { summary } },
        {
          action: 'UPDATE',
          verb: 'published the report for',
          to: project.stakeholder_ids,
          url: weekReviewPath(row, 'report'),
        },
      ),
    );
    return CLIENT_REPORTS.load(manager, row.id);
  }
}
