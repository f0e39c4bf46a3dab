import { Injectable } from '@nestjs/common';
import { defineMessages } from '../../contract/messages';
import { Clock } from '../../platform/clock/clock';
import { sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../../work/projects/project-access';
import { lockToPlan } from '../plans/plan.policy';
import { assertBegun } from '../weeks/weeks.dto';
import { ClientReportEntity } from './client-report.entity';
import { reportPublished } from './client-report.events';
import type { PublishedReport, PublishReport } from './client-reports.dto';
import { clientReportsIn } from './client-reports.reader';
import { headingOf, sectionsOf } from './report-content';

const MESSAGES = defineMessages('clientReport', {
  alreadyPublished: "This week's report is already published, and cannot change",
});

@Injectable()
export class ClientReportsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  async publish(
    tx: Transaction,
    { project_id, week_time_id, summary = null }: PublishReport,
  ): Promise<PublishedReport> {
    const { manager } = tx;
    const project = await lockToPlan(this.access, tx, project_id);
    const today = await this.clock.today(manager);
    assertBegun(week_time_id, today);
    const reports = clientReportsIn(tx.actor.locale);
    const isOfWeek = sql`p.id = ${project_id} AND r.week_time_id = ${week_time_id}`;
    if ((await reports.count(manager, isOfWeek)) > 0) throw conflict(MESSAGES.alreadyPublished);

    const sections = await sectionsOf(manager, project, week_time_id);
    const heading = await headingOf(manager, project_id, week_time_id);
    const author = { id: crypto.randomUUID(), created_at: tx.now, created_by: tx.actor.id };
    const row = { ...author, ...heading, project_id, week_time_id, summary, sections };
    await insertOne(tx, ClientReportEntity, { ...row, published_date: today });

    const report = await reports.load(manager, row.id);
    tx.emit(reportPublished(project, report));
    return report;
  }
}
