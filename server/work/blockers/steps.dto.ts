import { LIMITS } from '../../contract/limits';
import { Person } from '../../people/members/members.dto';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { IdField, TextField } from '../../platform/http/fields/input-fields';
import { Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';

export class Step extends RecordView {
  @Shown.id() project_id!: string;
  @Shown.id() blocker_id!: string;
  @Shown.text() name!: string;
  @Shown.object(Person) created_by!: Person;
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
