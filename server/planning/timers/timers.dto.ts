import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { DayField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { HoursField, WorkedRecord } from '../time-entries/time-entries.dto';

export class Timer {
  @Output.id() id!: string;
  @Output.id() project_id!: string;
  @Output.object(ProjectLink, { ...NULLABLE, description: 'Null once you may no longer see it.' })
  project!: ProjectLink | null;
  @Output.id(NULLABLE) record_id!: string | null;
  @Output.object(WorkedRecord, NULLABLE) record!: WorkedRecord | null;
  @Output.instant() started_at!: string;
}

export class StopTimer {
  @HoursField({ min: 0.01, optional: true, description: 'In place of the time that it ran.' })
  hours?: number;
  @DayField({
    optional: true,
    description: 'For all of its hours. By default a run past midnight is split.',
  })
  date?: Day;
  @TextField({ max: LIMITS.reason, multiline: true, nullable: true }) note?: string | null;
}
