import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PROCESS_MESSAGES, type ProcessSchedule } from '../../contract/processes';
import { FREQUENCIES, type Frequency } from '../../contract/recurrence';
import { Person } from '../../platform/access/person';
import { Named, RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  EnumField,
  IdField,
  NumberField,
  ObjectsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../projects/project-views.dto';
import { Subtask } from '../tasks/task-views.dto';

export class ParticipantInput {
  @IdField() member_id!: string;

  @NumberField({
    min: 0,
    max: LIMITS.estimateHours,
    decimals: 2,
    nullable: true,
    message: PROCESS_MESSAGES.hours,
  })
  working_hours?: number | null;

  @TextField({ max: LIMITS.name, nullable: true, description: 'Makes their task a deliverable.' })
  deliver_label?: string | null;
}

export class CreateProcess {
  @TextField({ max: LIMITS.name, nullable: true }) name?: string | null;
  @IdField({ nullable: true }) project_id?: string | null;

  @ObjectsField(ParticipantInput, { optional: true, max: LIMITS.participants })
  participants?: ParticipantInput[];

  @EnumField(FREQUENCIES, { optional: true, description: 'A month is four weeks.' })
  frequency?: Frequency;

  @NumberField({
    min: 1,
    max: LIMITS.processInterval,
    optional: true,
    message: PROCESS_MESSAGES.interval,
  })
  interval?: number;

  @NumberField({ min: 0, max: 6, optional: true, description: '0 is Sunday.' })
  day_of_week?: number;

  @BooleanField({ description: 'Needs a name, a project and a participant.' })
  is_running?: boolean;
}

export class UpdateProcess extends EditOf(CreateProcess) {}

export class ProcessesQuery extends PageQuery {
  @IdField({ optional: true }) project_id?: string;
  @IdField({ optional: true, description: 'A participant.' }) member_id?: string;
  @TextField({ max: LIMITS.name, optional: true }) name?: string;
  @BooleanField() is_running?: boolean;
}

export class Participant {
  @Output.id() member_id!: string;
  @Output.text() member_name!: string;
  @Output.text(NULLABLE) member_avatar!: string | null;
  @Output.number(NULLABLE) working_hours!: number | null;
  @Output.text(NULLABLE) deliver_label!: string | null;
  @Output.boolean({ description: 'False once they are deactivated or have left the project.' })
  is_active!: boolean;
}

export class Process extends RecordView implements ProcessSchedule {
  @Output.text() name!: string;
  @Output.id(NULLABLE) project_id!: string | null;
  @Output.object(ProjectLink, NULLABLE) project!: ProjectLink | null;
  @Output.list(Participant) participants!: Participant[];
  @Output.enum(FREQUENCIES) frequency!: Frequency;
  @Output.integer() interval!: number;
  @Output.integer() day_of_week!: number;
  @Output.boolean() is_running!: boolean;
  @Output.boolean({ description: "Whether its project's status keeps it from running." })
  is_resting!: boolean;
  @Output.day(NULLABLE) previous_run_date!: Day | null;
  @Output.day({ ...NULLABLE, description: 'Sets the rhythm, which a run by hand does not.' })
  previous_scheduled_date!: Day | null;
  @Output.day(NULLABLE) next_run_date!: Day | null;
  @Output.id({ description: 'Who made it, or took it over.' }) owner_id!: string;
  @Output.object(Person) owner!: Person;
}

class RunTask extends Subtask {
  @Output.list(Person) assignees!: Person[];
}

export class ProcessRun {
  @Output.id() id!: string;
  @Output.day() date!: Day;
  @Output.id() project_id!: string;
  @Output.object(Person, { ...NULLABLE, description: 'Null for a run on schedule.' })
  started_by!: Person | null;
  @Output.object(Named, NULLABLE) goal!: Named | null;
  @Output.list(RunTask) tasks!: RunTask[];
  @Output.integer({ description: 'With those that are gone since.' }) total_tasks!: number;
}
