import type { Day } from '../../contract/dates';
import { WeekField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { TimeEntry, WorkedRecord } from '../time-entries/time-entries.dto';
import { Timesheet } from '../timesheets/timesheets.dto';

export class OwnWeekQuery {
  @WeekField({ optional: true, description: 'This week by default.' }) week_time_id?: Day;
}

export class WeekDay {
  @Output.day() date!: Day;
  @Output.number({ description: 'The hours to work, less holidays and approved leave.' })
  capacity!: number;
  @Output.number({ description: 'Of approved day-off and time-off.' }) leave_hours!: number;
  @Output.text(NULLABLE) holiday!: string | null;
  @Output.boolean({
    description: 'False outside employment, in a locked month, and in a week that has not begun.',
  })
  takes_hours!: boolean;
}

export class WeekProject extends ProjectLink {
  @Output.number() allocated_hours!: number;
  @Output.boolean({ description: 'Whether new hours in this week are billable by default.' })
  starts_billable!: boolean;
  @Output.day({ ...NULLABLE, description: 'A statement has closed the days up to this one.' })
  closed_until!: Day | null;
  @Output.boolean({ description: 'I work in it, and it is not closed.' }) takes_hours!: boolean;
}

export class WeekRow {
  @Output.id() project_id!: string;
  @Output.object(WorkedRecord, { ...NULLABLE, description: 'Null for work on no task or bug.' })
  record!: WorkedRecord | null;
}

export class Offer {
  @Output.id() project_id!: string;
  @Output.id(NULLABLE) record_id!: string | null;
  @Output.day() date!: Day;
  @Output.number() hours!: number;
}

export class OwnWeek {
  @Output.day() week_time_id!: Day;
  @Output.list(WeekDay) days!: WeekDay[];
  /** Those that track time and that I am in, and any with my hours. */
  @Output.list(WeekProject) projects!: WeekProject[];
  @Output.list(WeekRow) rows!: WeekRow[];
  @Output.list(TimeEntry) entries!: TimeEntry[];
  @Output.list(Timesheet) sheets!: Timesheet[];
  /** Not stored. They count only once they are logged. */
  @Output.list(Offer) offers!: Offer[];
}

export class DueWeek {
  @Output.day() week_time_id!: Day;
  @Output.number({ description: 'Logged, and not submitted.' }) hours!: number;
  @Output.boolean() is_sent_back!: boolean;
}
