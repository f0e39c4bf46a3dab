import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { Edit } from '../../platform/http/edit-of';
import { TIMESHEET_STATUSES, type TimesheetStatus } from '../../contract/timesheets';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import {
  BooleanField,
  EnumField,
  EnumsField,
  IdField,
  TextField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { WeekRangeQuery } from '../weeks/weeks.dto';

export class StatementLink {
  @Output.id() id!: string;
  @Output.integer({ ...NULLABLE, description: 'Null for a draft.' }) number!: number | null;
  @Output.day() end_date!: Day;
}

export class Timesheet extends RecordView {
  @Output.id() project_id!: string;
  @Output.object(ProjectLink) project!: ProjectLink;
  @Output.id() member_id!: string;
  @Output.object(Person) member!: Person;
  @Output.day() week_time_id!: Day;
  @Output.enum(TIMESHEET_STATUSES) status!: TimesheetStatus;
  @Output.number() hours!: number;
  @Output.number() billable_hours!: number;
  @Output.number({
    description: 'While it is submitted, its hours on weekends, holidays and whole days of leave.',
  })
  day_off_hours!: number;
  @Output.number() allocated_hours!: number;
  @Output.instant(NULLABLE) submitted_at!: string | null;
  @Output.object(Person, {
    ...NULLABLE,
    description: 'Who approved it, sent it back or reopened it.',
  })
  moderator!: Person | null;
  @Output.text({ ...NULLABLE, description: 'Why it was sent back or reopened.' }) reason!:
    string | null;
  @Output.boolean({
    description:
      'Its member has left the studio or the project, so a lead may correct and approve it as it is.',
  })
  is_left_behind!: boolean;
  @Output.object(StatementLink, {
    ...NULLABLE,
    description: 'The statement that holds the latest of its hours.',
  })
  statement!: StatementLink | null;
}

export class SubmitWeek {
  @WeekField() week_time_id!: Day;
}

export class UpdateTimesheet extends Edit {
  @EnumField(TIMESHEET_STATUSES, {
    description:
      'A lead sets APPROVED, or REJECTED to send it back or reopen it. Its member sets OPEN to withdraw it, or SUBMITTED.',
  })
  status!: TimesheetStatus;

  @TextField({
    max: LIMITS.reason,
    multiline: true,
    nullable: true,
    description: 'Needed with REJECTED.',
  })
  reason?: string | null;
}

export class TimesheetsQuery extends WeekRangeQuery {
  @IdField({ optional: true }) project_id?: string;
  @IdField({ optional: true }) member_id?: string;
  @WeekField({ optional: true }) week_time_id?: Day;
  @EnumsField(TIMESHEET_STATUSES) statuses?: TimesheetStatus[];
  @BooleanField({ description: 'Those that wait for my decision, oldest first.' })
  is_waiting?: boolean;
}
