import { msg } from '../../contract/messages';
import { studioDays } from '../../people/employment/employment-sql';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { Sql, sql } from '../../platform/database/sql';
import { PROJECT_LINK } from '../../work/projects/project-sql';
import { capacityOn } from '../weeks/capacity-sql';
import { IS_LEFT_BEHIND, LATEST_STATEMENT } from './timesheet-sql';
import { Timesheet } from './timesheets.dto';

const hoursWhere = (condition: Sql): Sql =>
  sql`(SELECT coalesce(sum(hours), 0) FROM time_entries WHERE timesheet_id = s.id AND ${condition})`;

const IS_ON_DAY_OFF = sql`${capacityOn(sql`s.member_id`, studioDays(sql`time_entries.date`))} = 0`;

export const TIMESHEETS = new RecordSource<Timesheet>({
  what: msg('Timesheet'),
  id: sql`s.id`,
  columns: sql`s.id, s.version, s.created_at, s.updated_at, s.project_id, s.member_id, s.week_time_id, s.status,
    s.submitted_at, s.reason, ${PROJECT_LINK} AS project, ${personWithId(sql`s.member_id`)} AS member,
    ${personWithId(sql`s.moderated_by`)} AS moderator,
    ${hoursWhere(sql`TRUE`)} AS hours, ${hoursWhere(sql`is_billable`)} AS billable_hours,
    CASE WHEN s.status = 'SUBMITTED' THEN ${hoursWhere(IS_ON_DAY_OFF)} ELSE 0 END AS day_off_hours,
    coalesce((SELECT hours FROM allocations
              WHERE (project_id, week_time_id, member_id) = (s.project_id, s.week_time_id, s.member_id)), 0) AS allocated_hours,
    ${IS_LEFT_BEHIND} AS is_left_behind, ${LATEST_STATEMENT} AS statement`,
  from: sql`timesheets s JOIN projects p ON p.id = s.project_id`,
  exists: sql`p.deleted_at IS NULL`,
});
