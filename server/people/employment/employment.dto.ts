import type { Day } from '../../contract/dates';
import type { Employment, EmploymentPeriod, ParkingEnrolment } from '../../contract/employment';
import { LIMITS } from '../../contract/limits';
import { Edit } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  NumberField,
  NumbersField,
  ObjectsField,
} from '../../platform/http/fields/input-fields';
import { LIST, NULLABLE, Output } from '../../platform/http/fields/output-fields';

const OWN_WEEK = { ...NULLABLE, description: "A part-timer's own. Null follows the studio." };

export class Period implements EmploymentPeriod {
  @Output.day(NULLABLE) start_date!: Day | null;
  @Output.day(NULLABLE) end_date!: Day | null;
  @Output.integer({ ...LIST, ...OWN_WEEK }) work_days!: number[] | null;
  @Output.number(OWN_WEEK) work_hours!: number | null;
}

export class Enrolment implements ParkingEnrolment {
  @DayField() effective_from!: Day;
  @BooleanField({ optional: false }) has_parking!: boolean;
}

export class MemberEmployment implements Employment {
  @Output.list(Period) items!: Period[];
  @Output.list(Enrolment) parking!: Enrolment[];
}

export class PeriodInput {
  @DayField(NULLABLE) start_date?: Day | null;
  @DayField(NULLABLE) end_date?: Day | null;
  @NumbersField({ min: 1, max: 7 }, OWN_WEEK) work_days?: number[] | null;

  @NumberField({ min: 1, max: 24, step: 0.5, decimals: 1, label: 'Hours in a day', ...OWN_WEEK })
  work_hours?: number | null;
}

export class UpdateEmployment extends Edit {
  @ObjectsField(PeriodInput, { min: 1, max: LIMITS.employmentPeriods, label: 'Periods' })
  items!: PeriodInput[];

  @ObjectsField(Enrolment, { optional: true, description: 'Left as it is by default.' })
  parking?: Enrolment[];
}
