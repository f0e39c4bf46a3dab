import { IntersectionType } from '@nestjs/swagger';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { Edit, EditOf } from '../../platform/http/edit-of';
import { readHours, TIMESHEET_STATUSES, type TimesheetStatus } from '../../contract/timesheets';
import { Person } from '../../platform/access/person';
import { Named, RecordView } from '../../platform/http/common.dto';
import { defineField, type FieldOptions } from '../../platform/http/fields/define-field';
import {
  BooleanField,
  DayField,
  IdField,
  ObjectsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { numberRule } from '../../platform/http/fields/rules';
import { PageQuery } from '../../platform/http/paging';
import { RecordIdField } from '../../platform/http/record-codes';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { ENTRY_ERRORS } from './time-entry.messages';

/** Takes text too, as people type it. */
export function HoursField({ min, ...options }: FieldOptions & { min: number }): PropertyDecorator {
  const rule = numberRule({ min, max: LIMITS.weekHours, decimals: 2, message: ENTRY_ERRORS.hours });
  const parse = (value: unknown): unknown =>
    typeof value === 'string' ? (readHours(value).value ?? value) : value;
  return defineField({ ...rule, parse }, options);
}

export class WorkedRecord extends Named {
  @Output.enum(['task', 'bug']) kind!: 'task' | 'bug';
  @Output.text() prefix_code!: string;
  @Output.boolean({
    description: 'It has been deleted, or moved to another project. It is named as it was.',
  })
  is_gone!: boolean;
}

export class TimeEntry extends RecordView {
  @Output.id() timesheet_id!: string;
  @Output.enum(TIMESHEET_STATUSES, {
    description: "Its sheet's, but APPROVED while a statement holds it.",
  })
  status!: TimesheetStatus;
  @Output.id() project_id!: string;
  @Output.object(ProjectLink) project!: ProjectLink;
  @Output.id() member_id!: string;
  @Output.object(Person) member!: Person;
  @Output.id(NULLABLE) record_id!: string | null;
  @Output.object(WorkedRecord, NULLABLE) record!: WorkedRecord | null;
  @Output.day() date!: Day;
  @Output.number() hours!: number;
  @Output.text(NULLABLE) note!: string | null;
  @Output.boolean() is_billable!: boolean;
  @Output.id(NULLABLE) statement_id!: string | null;
}

export class WorkedOn {
  @IdField() project_id!: string;
  @RecordIdField({ nullable: true, label: 'Task or bug', description: 'Its id, or a code.' })
  record_id?: string | null;
}

export class DatedHours extends WorkedOn {
  @DayField() date!: Day;
  @HoursField({ min: 0.01, description: 'A number, or text such as 1h30 or 1:30.' }) hours!: number;
}

export class CreateTimeEntry extends DatedHours {
  @TextField({ max: LIMITS.reason, multiline: true, nullable: true }) note?: string | null;
  @BooleanField({ description: 'True by default, but in an internal project or an internal week.' })
  is_billable?: boolean;
}

export class UpdateTimeEntry extends EditOf(CreateTimeEntry) {}

export class SetDayTotal extends IntersectionType(WorkedOn, Edit) {
  @DayField() date!: Day;
  @HoursField({ min: 0 }) hours!: number;
}

export class FillDays {
  @ObjectsField(DatedHours, { min: 1 }) items!: DatedHours[];
}

export class TimeEntriesQuery extends PageQuery {
  @IdField({ optional: true }) project_id?: string;
  @IdField({ optional: true }) member_id?: string;
  @IdField({ optional: true, description: "With its sub-tasks'." }) record_id?: string;
  @IdField({ optional: true }) timesheet_id?: string;
  @IdField({ optional: true }) statement_id?: string;
  @DayField({ optional: true }) start_date?: Day;
  @DayField({ optional: true }) end_date?: Day;
  @BooleanField() is_approved?: boolean;
  @BooleanField() is_billable?: boolean;
}

export class WorkedQuery {
  @RecordIdField({ label: 'Task or bug', description: 'Its id, or a code.' }) record_id!: string;
}

export class WorkedHours {
  @Output.number({ description: "By everyone, approved or not, with its sub-tasks'." })
  hours!: number;
  @Output.boolean({ description: 'You may log hours on it this week.' }) takes_hours!: boolean;
}
