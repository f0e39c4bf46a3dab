import { defineMessages } from '../../contract/messages';
import { TIMESHEET_PATH } from '../../contract/pages';
import { worksHere } from '../../contract/people';
import { TIMESHEET_STATUS_LABELS } from '../../contract/timesheets';
import { sql } from '../../platform/database/sql';
import { Kind, type RecordKind, type VisibilityRule } from '../../records/registry/kind';
import { hoursVisibleTo } from './timesheet.policy';

@Kind('timesheet')
export class TimesheetKind implements RecordKind {
  /** A reminder is about no sheet, and has its member's id. */
  readonly visibleTo: VisibilityRule = (viewer, id) =>
    worksHere(viewer) &&
    sql`${id} = ${viewer.id} OR EXISTS (
      SELECT FROM timesheets s JOIN projects p ON p.id = s.project_id WHERE s.id = ${id} AND ${hoursVisibleTo(viewer)})`;
  readonly link = (): string => TIMESHEET_PATH;
  readonly log = {
    lines: defineMessages('log', {
      'timesheet.submitted': '{actor} submitted the timesheet {record}',
      'timesheet.withdrawn': '{actor} withdrew the timesheet {record}',
      'timesheet.approved': '{actor} approved the timesheet {record}',
      'timesheet.sent_back': '{actor} sent back the timesheet {record}',
      'timesheet.reopened': '{actor} reopened the timesheet {record}',
    }),
    choices: { status: TIMESHEET_STATUS_LABELS },
  };
}
