import { LIMITS } from '../../contract/limits';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import { IdField, NumberField, TextField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class LeaveAdjustment extends RecordView {
  @Output.id() member_id!: string;
  @Output.integer() year!: number;
  @Output.number() days!: number;
  @Output.text() reason!: string;
  @Output.object(Person) created_by!: Person;
}

export class CreateLeaveAdjustment {
  @IdField()
  member_id!: string;

  @NumberField({ min: 2000, max: 2199 })
  year!: number;

  @NumberField({
    min: -366,
    max: 366,
    step: 0.5,
    decimals: 1,
    description: 'Negative to take days away.',
  })
  days!: number;

  @TextField({ max: LIMITS.reason })
  reason!: string;
}

export class LeaveAdjustmentsQuery extends PageQuery {
  @IdField({ optional: true, description: 'Me by default.' })
  member_id?: string;

  @NumberField({ min: 2000, max: 2199, optional: true })
  year?: number;
}
