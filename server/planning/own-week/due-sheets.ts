import type { Day } from '../../contract/dates';
import { Sql, sql } from '../../platform/database/sql';
import { IS_EDITABLE, IS_OWED, logsHoursIn } from '../timesheets/timesheet-sql';

/**
 * A table of what members owe once `lastWeek` has ended: sheets that came back, hours up to that week that were logged but
 * not submitted, and that week itself if they had hours planned and submitted none. Only projects that track time ask.
 */
export const dueSheets = (lastWeek: Day): Sql => sql`(
  SELECT s.member_id, s.week_time_id, s.status = 'REJECTED' AS is_sent_back,
    (SELECT sum(hours) FROM time_entries WHERE timesheet_id = s.id AND statement_id IS NULL) AS hours
  FROM timesheets s JOIN projects p ON p.id = s.project_id
  WHERE s.status <> 'APPROVED' AND ${IS_EDITABLE} AND p.deleted_at IS NULL AND ${logsHoursIn(sql`s.member_id`, sql`s.week_time_id`)}
    AND EXISTS (SELECT FROM time_entries WHERE timesheet_id = s.id AND statement_id IS NULL)
    AND (s.status = 'REJECTED' OR (p.tracks_time AND s.week_time_id <= ${lastWeek}))
  UNION ALL
  SELECT a.member_id, a.week_time_id, false, 0
  FROM projects p JOIN allocations a ON a.project_id = p.id AND a.week_time_id = ${lastWeek}
  WHERE p.tracks_time AND p.deleted_at IS NULL AND ${IS_OWED})`;
