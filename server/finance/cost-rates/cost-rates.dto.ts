import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { DayField, IdField, NumberField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

const RATE = { min: 0, max: LIMITS.costRate, description: 'Whole đồng an hour.' };

export class CostRate extends RecordView {
  @Output.id() member_id!: string;
  @Output.object(Person) member!: Person;
  @Output.day() effective_from!: Day;
  @Output.integer({ description: 'Đồng an hour.' }) rate!: number;
}

class DatedRate {
  @NumberField(RATE) rate!: number;
  @DayField() effective_from!: Day;
}

export class CreateCostRate extends DatedRate {
  @IdField() member_id!: string;
}

export class UpdateCostRate extends EditOf(DatedRate) {}

export class CostRatesQuery extends PageQuery {
  @IdField({ optional: true }) member_id?: string;
}

export class MemberRatesQuery extends PageQuery {
  @TextField({ max: LIMITS.name, optional: true }) name?: string;
}

export class MemberRates extends Person {
  @Output.boolean() is_active!: boolean;
  /** Oldest first. */
  @Output.list(CostRate) rates!: CostRate[];
  @Output.number({ description: 'Approved hours from before their first rate.' })
  uncosted_hours!: number;
  @Output.day({ ...NULLABLE, description: 'Of their first approved hours.' })
  first_day!: Day | null;
}

export class CostPreviewQuery {
  @IdField() member_id!: string;
  @DayField() effective_from!: Day;
  @NumberField({
    ...RATE,
    optional: true,
    description: 'Without it, the rate of that date is deleted.',
  })
  rate?: number;
}

export class CostPreview {
  @Output.number({ description: 'The approved hours whose rate would change.' }) hours!: number;
  @Output.integer({ ...NULLABLE, description: 'Their cost. Null if some have no rate.' }) before!:
    number | null;
  @Output.integer(NULLABLE) after!: number | null;
}
