import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { DayField, IdField, TextField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class Milestone extends RecordView {
  @Output.id() project_id!: string;
  @Output.text() name!: string;
  @Output.day() due_date!: Day;
  @Output.integer() total_goals!: number;
  @Output.integer() completed_goals!: number;
}

export class CreateMilestone {
  @IdField()
  project_id!: string;

  @TextField({ max: LIMITS.name })
  name!: string;

  @DayField()
  due_date!: Day;
}

export class UpdateMilestone extends EditOf(CreateMilestone) {}

export class MilestonesQuery extends PageQuery {
  @IdField({ optional: true })
  project_id?: string;
}
