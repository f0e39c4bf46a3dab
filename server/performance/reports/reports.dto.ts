import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { REPORTED_RECORDS, type ReportedRecords } from '../../contract/points';
import { Person } from '../../people/members/members.dto';
import { JobRole } from '../../people/roles/roles.dto';
import { WeekRangeQuery } from '../../planning/week-range';
import { Named } from '../../platform/http/common.dto';
import {
  EnumField,
  IdField,
  NumberField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';

export class ReportQuery extends WeekRangeQuery {
  @IdField({ optional: true, description: 'The caller by default.' }) member_id?: string;
  @IdField({ optional: true }) project_id?: string;
  @WeekField({ optional: true, description: 'One week, instead of a range.' }) week_time_id?: Day;
  @NumberField({
    min: 1,
    max: LIMITS.reportWeeks,
    optional: true,
    description: 'This many weeks, up to `end_date` or this one.',
  })
  view_week_no?: number;
}

export class ReportRecordsQuery extends ReportQuery {
  @EnumField(REPORTED_RECORDS) figure!: ReportedRecords;
}

export class Sums {
  @Shown.number() allocated_hours!: number;
  @Shown.number({ description: 'Their share of the estimates of the work planned.' })
  planned_hours!: number;
  @Shown.number() completed_hours!: number;
  @Shown.number({ description: 'Of those completed. They earn once someone confirms them.' })
  unconfirmed_hours!: number;
  @Shown.number() due_hours!: number;
  @Shown.number() on_time_hours!: number;
  @Shown.integer() planned_tasks!: number;
  @Shown.integer() planned_bugs!: number;
  @Shown.integer() completed_tasks!: number;
  @Shown.integer() resolved_bugs!: number;
}

export class Figures extends Sums {
  @Shown.number({ ...NULLABLE, description: 'Null if nothing was due.' }) on_time_percent!:
    number | null;
}

export class WeekFigures extends Figures {
  @Shown.day() week_time_id!: Day;
  @Shown.number() capacity!: number;
  @Shown.number({ ...NULLABLE, description: 'Null until any are posted.' }) points!: number | null;
}

export class ProjectFigures extends Figures {
  @Shown.object(Named, { ...NULLABLE, description: 'Null for work that the reader may not see.' })
  project!: Named | null;
}

export class KpiFigures extends Named {
  @Shown.text() unit!: string;
  @Shown.number({ ...NULLABLE, description: 'Null without logs.' }) value!: number | null;
  @Shown.number({ description: "The sum of its periods' targets." }) kpi_target!: number;
  @Shown.number(NULLABLE) complete_percent!: number | null;
}

export class Report extends Figures {
  @Shown.object(Person) member!: Person;
  @Shown.list(JobRole) roles!: JobRole[];
  @Shown.number(NULLABLE) points!: number | null;
  @Shown.list(WeekFigures) weeks!: WeekFigures[];
  @Shown.list(ProjectFigures) projects!: ProjectFigures[];
  @Shown.list(KpiFigures) kpis!: KpiFigures[];
}

export class WorkShare {
  @Shown.id() id!: string;
  @Shown.enum(['task', 'bug']) kind!: 'task' | 'bug';
  @Shown.id() project_id!: string;
  @Shown.text() name!: string;
  @Shown.text() prefix_code!: string;
  @Shown.number({ description: "This member's share." }) hours!: number;
  @Shown.number({ description: 'The part of it that someone else stands behind.' })
  confirmed_hours!: number;
  @Shown.number({ ...NULLABLE, description: 'What it weighed if it was due in this week.' })
  due_hours!: number | null;
  @Shown.day(NULLABLE) due_date!: Day | null;
  @Shown.day(NULLABLE) completed_on!: Day | null;
  @Shown.boolean() is_late!: boolean;
}

export class ReportRecord extends WorkShare {
  @Shown.day({ description: 'The week that it counts in.' }) week_time_id!: Day;
  @Shown.boolean({ description: 'It was planned in that week, and carried into the next.' })
  is_carried_over!: boolean;
}
