import { LIMITS } from '../../contract/limits';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { IdField, TextField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class Step extends RecordView {
  @Output.id() project_id!: string;
  @Output.id() blocker_id!: string;
  @Output.text() name!: string;
  @Output.object(Person) created_by!: Person;
}

export class CreateStep {
  @IdField()
  blocker_id!: string;

  @TextField({ max: LIMITS.name })
  name!: string;
}

export class UpdateStep extends EditOf(CreateStep) {}

export class StepsQuery extends PageQuery {
  @IdField()
  blocker_id!: string;
}
