import type { Month } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { Person } from '../../people/members/members.dto';
import { RecordView } from '../../platform/http/common.dto';
import { Edit } from '../../platform/http/edit-of';
import {
  IdField,
  MonthField,
  NumberField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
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
  @Shown.text(NULLABLE) employee_code!: string | null;
  @Shown.number() points!: number;
  @Shown.integer() amount!: number;
  @Shown.text({ ...NULLABLE, description: 'Why it was set by hand.' }) reason!: string | null;
}

export class AwaitingMember {
  @Shown.object(Person) member!: Person;
  @Shown.integer({ description: 'Of tasks and bugs.' }) shares!: number;
  @Shown.number() hours!: number;
}

export class Bonus extends RecordView {
  @Shown.text() month!: Month;
  @Shown.integer() pool!: number;
  @Shown.object(Person, NULLABLE) approved_by!: Person | null;
  @Shown.object(Person, { ...NULLABLE, description: 'The last to propose or adjust it.' })
  changed_by!: Person | null;
  @Shown.boolean({
    description: 'Its author approved it, as the studio had no other admin or exec.',
  })
  is_self_approved!: boolean;
  @Shown.boolean({ description: 'It awaits an admin or an exec other than `changed_by`.' })
  needs_second_person!: boolean;
  @Shown.boolean({
    description:
      'There was one when it was proposed or changed, so its author must propose it again.',
  })
  has_lost_second_person!: boolean;
  @Shown.integer({
    ...NULLABLE,
    description: 'Where there is no second person, the most that its author may get.',
  })
  author_limit!: number | null;
  /** Whose hours of the month must be confirmed or declined first. */
  @Shown.list(AwaitingMember) awaiting!: AwaitingMember[];
  @Shown.boolean({ description: "The month's last week has yet to be posted." })
  is_month_open!: boolean;
  @Shown.boolean({ description: "The month's points have changed since it was proposed." })
  is_outdated!: boolean;
  @Shown.list(BonusShare) shares!: BonusShare[];
}

export class OwnBonus {
  @Shown.id() id!: string;
  @Shown.text() month!: Month;
  @Shown.number() points!: number;
  @Shown.integer() amount!: number;
  @Shown.boolean() is_self_approved!: boolean;
}
