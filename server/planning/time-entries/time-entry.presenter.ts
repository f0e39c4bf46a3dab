import { msg } from '../../contract/messages';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { sql } from '../../platform/database/sql';
import { PROJECT_LINK } from '../../work/projects/project-sql';
import { ENTRIES, IS_APPROVED } from '../timesheets/timesheet-sql';
import { workedRecordOf } from './logged-records';
import { TimeEntry } from './time-entries.dto';

export const TIME_ENTRIES = new RecordSource<TimeEntry>({
  what: msg('Time entry'),
  id: sql`e.id`,
  columns: sql`e.id, e.version, e.created_at, e.updated_at, e.timesheet_id, e.project_id, e.member_id, e.record_id,
    e.date, e.hours, e.note, e.is_billable, e.statement_id,
    CASE WHEN ${IS_APPROVED} THEN 'APPROVED' ELSE s.status END AS status,
    ${PROJECT_LINK} AS project, ${personWithId(sql`e.member_id`)} AS member, ${workedRecordOf(sql`e`)} AS record`,
  from: sql`${ENTRIES} JOIN projects p ON p.id = e.project_id`,
  exists: sql`p.deleted_at IS NULL`,
});
