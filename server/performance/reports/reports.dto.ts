import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { REPORTED_RECORDS, type ReportedRecords } from '../../contract/points';
import { JobRole } from '../../people/members/members.dto';
import { WeekRangeQuery } from '../../planning/weeks/weeks.dto';
import { Person } from '../../platform/access/person';
import { Named } from '../../platform/http/common.dto';
import {
  EnumField,
  IdField,
  NumberField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';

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
  @Output.number() allocated_hours!: number;
  @Output.number({ description: 'Their share of the estimates of the work planned.' })
  planned_hours!: number;
  @Output.number() completed_hours!: number;
  @Output.number({ description: 'Of those completed. They earn once someone confirms them.' })
  unconfirmed_hours!: number;
  @Output.number() due_hours!: number;
  @Output.number() on_time_hours!: number;
  @Output.integer() planned_tasks!: number;
  @Output.integer() planned_bugs!: number;
  @Output.integer() completed_tasks!: number;
  @Output.integer() resolved_bugs!: number;
}

export class Figures extends Sums {
  @Output.number({ ...NULLABLE, description: 'Null if nothing was due.' }) on_time_percent!:
    number | null;
}

export class WeekFigures extends Figures {
  @Output.day() week_time_id!: Day;
  @Output.number() capacity!: number;
  @Output.number({ ...NULLABLE, description: 'Null until any are posted.' }) points!: number | null;
}

export class ProjectFigures extends Figures {
  @Output.object(Named, { ...NULLABLE, description: 'Null for work that the reader may not see.' })
  project!: Named | null;
}

export class KpiFigures extends Named {
  @Output.text() unit!: string;
  @Output.number({ ...NULLABLE, description: 'Null without logs.' }) value!: number | null;
  @Output.number({ description: "The sum of its periods' targets." }) kpi_target!: number;
  @Output.number(NULLABLE) complete_percent!: number | null;
}

export class Report extends Figures {
  @Output.object(Person) member!: Person;
  @Output.list(JobRole) roles!: JobRole[];
  @Output.number(NULLABLE) points!: number | null;
  @Output.list(WeekFigures) weeks!: WeekFigures[];
  @Output.list(ProjectFigures) projects!: ProjectFigures[];
  @Output.list(KpiFigures) kpis!: KpiFigures[];
}

export class WorkShare {
  @Output.id() id!: string;
  @Output.enum(['task', 'bug']) kind!: 'task' | 'bug';
  @Output.id() project_id!: string;
  @Output.text() name!: string;
  @Output.text() prefix_code!: string;
  @Output.number({ description: "This member's share." }) hours!: number;
  @Output.number({ description: 'The part of it that someone else stands behind.' })
  confirmed_hours!: number;
  @Output.number({ ...NULLABLE, description: 'What it weighed if it was due in this week.' })
  due_hours!: number | null;
  @Output.day(NULLABLE) due_date!: Day | null;
  @Output.day(NULLABLE) completed_on!: Day | null;
  @Output.boolean() is_late!: boolean;
}

export class ReportRecord extends WorkShare {
  @Output.day({ description: 'The week that it counts in.' }) week_time_id!: Day;
  @Output.boolean({ description: 'It was planned in that week, and carried into the next.' })
  is_carried_over!: boolean;
}
