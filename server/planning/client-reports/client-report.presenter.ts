import { RecordSource } from '../../platform/database/record-source';
import { sql } from '../../platform/database/sql';
import type { PublishedReport } from './client-reports.dto';

type ReportRow = Omit<PublishedReport, 'published_at'> & { created_at: Date };

export const CLIENT_REPORTS = new RecordSource({
  what: 'Report',
  id: sql`r.id`,
  columns: sql`r.id, r.project_id, r.week_time_id, r.summary, r.sections, r.created_at,
    r.week_number, r.management_type, r.studio_name, r.published_date,
    json_build_object('id', p.id, 'name', r.project_name, 'logo', p.logo) AS project`,
  from: sql`client_reports r JOIN projects p ON p.id = r.project_id`,
  exists: sql`TRUE`,
  present: ({ created_at, ...row }: ReportRow): PublishedReport => ({
    ...row,
    published_at: created_at.toISOString(),
  }),
});
