import { LIMITS } from '../../contract/limits';
import { Person } from '../../people/members/members.dto';
import { RecordView } from '../../platform/http/common.dto';
import { IdField, NumberField, TextField } from '../../platform/http/fields/input-fields';
import { Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';

export class LeaveAdjustment extends RecordView {
  @Shown.id() member_id!: string;
  @Shown.integer() year!: number;
  @Shown.number() days!: number;
  @Shown.text() reason!: string;
  @Shown.object(Person) created_by!: Person;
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
