import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { mondayOf } from '../../contract/dates';
import type { Locale } from '../../contract/locale';
import { msg } from '../../contract/messages';
import { canManageProject } from '../../contract/projects';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { withInstants } from '../../platform/database/instants';
import { RecordSource } from '../../platform/database/record-source';
import type { WithDates } from '../../platform/database/record.entity';
import type { Page } from '../../platform/database/select-page';
import { allOf, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors/api-error';
import { windowOf } from '../../platform/http/paging';
import { omit, pick } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { ProjectsReader } from '../../work/projects/projects.reader';
import type {
  ClientReport,
  ClientReportQuery,
  ClientReportsQuery,
  PublishedReport,
} from './client-reports.dto';
import { headingOf, sectionsOf } from './report-content';
import { presentSections, type StoredSections } from './report-notes';

type ReportRow = Omit<WithDates<PublishedReport>, 'sections'> & { sections: StoredSections };

export const clientReportsIn = (locale: Locale): RecordSource<PublishedReport, ReportRow> =>
  new RecordSource({
    what: msg('Report'),
    id: sql`r.id`,
    columns: sql`r.id, r.project_id, r.week_time_id, r.summary, r.sections, r.created_at AS published_at,
    r.week_number, r.management_type, r.studio_name, r.published_date,
    json_build_object('id', p.id, 'name', r.project_name, 'logo', p.logo) AS project`,
    from: sql`client_reports r JOIN projects p ON p.id = r.project_id`,
    present: (row) => ({ ...withInstants(row), sections: presentSections(row.sections, locale) }),
  });

@Injectable()
export class ClientReportsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
    private readonly projects: ProjectsReader,
    private readonly clock: Clock,
  ) {}

  async list(viewer: Actor, filter: ClientReportsQuery): Promise<Page<PublishedReport>> {
    const { project_id, week_time_id } = filter;
    return clientReportsIn(viewer.locale).page(this.manager, {
      where: allOf(
        await this.access.within(viewer, project_id),
        week_time_id && sql`r.week_time_id = ${week_time_id}`,
      ),
      orderBy: sql`r.week_time_id DESC, r.created_at DESC, r.id`,
      window: windowOf(filter),
    });
  }

  /** Until it is published, only the project's leads get it, as a preview. */
  async get(viewer: Actor, { project_id, week_time_id }: ClientReportQuery): Promise<ClientReport> {
    const project = await this.projects.get(viewer, project_id);
    const mayPreview = canManageProject(viewer, project);
    const week =
      week_time_id ?? (mayPreview ? mondayOf(await this.clock.today(this.manager)) : undefined);
    const [published] = (await this.list(viewer, { project_id, week_time_id: week, limit: 1 }))
      .data;
    if (published) return published;
    if (!mayPreview || !week) throw notFound(msg('Report'));
    return {
      ...omit(await headingOf(this.manager, project_id, week), ['project_name']),
      project_id,
      project: pick(project, ['id', 'name', 'logo']),
      week_time_id: week,
      summary: null,
      sections: presentSections(await sectionsOf(this.manager, project, week), viewer.locale),
      published_at: null,
      published_date: null,
    };
  }
}
