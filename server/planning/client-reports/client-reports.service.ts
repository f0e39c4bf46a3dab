import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { insertRows, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../../work/projects/project-access';
import { lockToPlan } from '../project-lock';
import { assertBegun } from '../project-week.dto';
import { reportPublished } from './client-report.events';
import { CLIENT_REPORTS } from './client-report.presenter';
import type { PublishedReport, PublishReport } from './client-reports.dto';
import { headingOf } from './report-heading';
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
    const today = await this.clock.today(manager);
    assertBegun(week_time_id, today);
    const isOfWeek = sql`p.id = ${project_id} AND r.week_time_id = ${week_time_id}`;
    if ((await CLIENT_REPORTS.count(manager, isOfWeek)) > 0)
      throw conflict("This week's report is already published, and cannot change");

    const sections = await sectionsOf(manager, project, week_time_id);
    const frozen = {
      ...(await headingOf(manager, project_id, week_time_id)),
      published_date: today,
    };
    const row = { ...authorStamp(work), ...frozen, project_id, week_time_id, summary, sections };
    await insertRows(manager, sql`client_reports`, [row]);

    const report = await CLIENT_REPORTS.load(manager, row.id);
    work.emit(reportPublished(project, report));
    return report;
  }
}
