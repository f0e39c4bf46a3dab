import type { Month } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { Person } from '../../platform/access/person';
import { RecordView } from '../../platform/http/common.dto';
import { Edit } from '../../platform/http/edit-of';
import {
  IdField,
  MonthField,
  NumberField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class BonusQuery extends PageQuery {
  @MonthField({ optional: true }) month?: Month;
}

export class ProposeBonus extends Edit {
  @MonthField() month!: Month;
  @NumberField({ min: 1, max: LIMITS.money }) pool!: number;
}

export class AdjustShare extends Edit {
  @IdField() member_id!: string;
  @NumberField({
    min: 0,
    max: LIMITS.money,
    nullable: true,
    description: 'Without one, the share follows points again.',
  })
  amount?: number | null;
  @TextField({ max: LIMITS.reason, nullable: true }) reason?: string | null;
}

export class BonusShare extends Person {
  @Output.text(NULLABLE) employee_code!: string | null;
  @Output.number() points!: number;
  @Output.integer() amount!: number;
  @Output.text({ ...NULLABLE, description: 'Why it was set by hand.' }) reason!: string | null;
}

export class AwaitingMember {
  @Output.object(Person) member!: Person;
  @Output.integer({ description: 'Of tasks and bugs.' }) shares!: number;
  @Output.number() hours!: number;
}

export class Bonus extends RecordView {
  @Output.text() month!: Month;
  @Output.integer() pool!: number;
  @Output.object(Person, NULLABLE) approved_by!: Person | null;
  @Output.object(Person, { ...NULLABLE, description: 'The last to propose or adjust it.' })
  changed_by!: Person | null;
  @Output.boolean({
    description: 'Its author approved it, as the studio had no other admin or exec.',
  })
  is_self_approved!: boolean;
  @Output.boolean({ description: 'It awaits an admin or an exec other than `changed_by`.' })
  needs_second_person!: boolean;
  @Output.boolean({
    description:
      'There was one when it was proposed or changed, so its author must propose it again.',
  })
  has_lost_second_person!: boolean;
  @Output.integer({
    ...NULLABLE,
    description: 'Where there is no second person, the most that its author may get.',
  })
  author_limit!: number | null;
  /** Whose hours of the month must be confirmed or declined first. */
  @Output.list(AwaitingMember) awaiting!: AwaitingMember[];
  @Output.boolean({ description: "The month's last week has yet to be posted." })
  is_month_open!: boolean;
  @Output.boolean({ description: "The month's points have changed since it was proposed." })
  is_outdated!: boolean;
  @Output.list(BonusShare) shares!: BonusShare[];
}

export class OwnBonus {
  @Output.id() id!: string;
  @Output.text() month!: Month;
  @Output.number() points!: number;
  @Output.integer() amount!: number;
  @Output.boolean() is_self_approved!: boolean;
}
