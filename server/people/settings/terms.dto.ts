import type { Day } from '../../contract/dates';
import {
  LEAVE_PAYERS,
  LEAVE_SOURCES,
  type LeavePayer,
  type LeaveRule,
  type LeaveSource,
} from '../../contract/leave-types';
import {
  TERM_LABELS,
  TERM_NAMES,
  type TermName,
  type Terms,
  type TermsVersion,
} from '../../contract/terms';
import { Edit } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  EnumField,
  NumberField,
  NumbersField,
  ObjectField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { LIST, Output } from '../../platform/http/fields/output-fields';

const HALVES = { step: 0.5, decimals: 1 };

class LeaveTypeRule implements LeaveRule {
  @EnumField(LEAVE_SOURCES) draws_on!: LeaveSource;
  @EnumField(LEAVE_PAYERS) paid_by!: LeavePayer;

  @NumberField({ min: 0, max: 366, ...HALVES, nullable: true, optional: false })
  limit!: number | null;
}

export class StudioTerms implements Terms {
  @Output.integer({ ...LIST, description: '1 for Monday to 7 for Sunday.' }) work_days!: number[];
  @Output.number() work_hours!: number;
  @Output.number() day_off_per_year!: number;
  @Output.boolean() prorates_leave!: boolean;
  @Output.number({ description: 'For each `seniority_years` of service.' }) seniority_days!: number;
  @Output.integer() seniority_years!: number;
  @Output.number({ description: 'The most that come from the year before.' })
  carry_over_days!: number;
  @Output.text({ description: '`MM-DD`.' }) carry_over_until!: string;
  @Output.number({ description: 'Of annual leave.' }) day_off_per_month!: number;
  @Output.object(LeaveTypeRule) personal_leave!: LeaveTypeRule;
  @Output.object(LeaveTypeRule) paid_leave!: LeaveTypeRule;
  @Output.object(LeaveTypeRule) sick_leave!: LeaveTypeRule;
  @Output.object(LeaveTypeRule) maternity_leave!: LeaveTypeRule;
  @Output.object(LeaveTypeRule) paternity_leave!: LeaveTypeRule;
  @Output.object(LeaveTypeRule) marriage_leave!: LeaveTypeRule;
  @Output.object(LeaveTypeRule) bereavement_leave!: LeaveTypeRule;
  @Output.object(LeaveTypeRule) unpaid_leave!: LeaveTypeRule;
  @Output.number() wfh_per_week!: number;
  @Output.number() time_off_per_week!: number;
  @Output.integer() backdate_days!: number;
  @Output.integer() holiday_ot_rate!: number;
  @Output.number() ot_limit_per_day!: number;
  @Output.number() ot_limit_per_month!: number;
  @Output.number() ot_limit_per_year!: number;
  @Output.integer() parking_fee!: number;
  @Output.number() credit_hours!: number;
}

export class TermsHistoryEntry implements TermsVersion {
  @Output.day() effective_from!: Day;
  @Output.object(StudioTerms) terms!: StudioTerms;
  @Output.enum(TERM_NAMES, { ...LIST, description: 'Those set on this date.' })
  changed!: TermName[];
}

const TermField =
  (min: number, max: number, shape = {}): PropertyDecorator =>
  (target, key) =>
    NumberField({ min, max, ...shape, optional: true, label: TERM_LABELS[key as TermName] })(
      target,
      key,
    );

export class UpdateTerms extends Edit implements Partial<Terms> {
  @DayField({
    optional: true,
    description: 'The first day of this month by default. Yearly quotas apply to its whole year.',
  })
  effective_from?: Day;

  @NumbersField({ min: 1, max: 7 }) work_days?: number[];
  @TermField(1, 24, HALVES) work_hours?: number;
  @TermField(0, 366, HALVES) day_off_per_year?: number;
  @BooleanField() prorates_leave?: boolean;
  @TermField(0, 31, HALVES) seniority_days?: number;
  @TermField(1, 50) seniority_years?: number;
  @TermField(0, 366, HALVES) carry_over_days?: number;
  @TextField({ max: 5, optional: true, description: '`MM-DD`.' }) carry_over_until?: string;
  @TermField(0, 31, HALVES) day_off_per_month?: number;
  @ObjectField(LeaveTypeRule, { optional: true }) personal_leave?: LeaveTypeRule;
  @ObjectField(LeaveTypeRule, { optional: true }) paid_leave?: LeaveTypeRule;
  @ObjectField(LeaveTypeRule, { optional: true }) sick_leave?: LeaveTypeRule;
  @ObjectField(LeaveTypeRule, { optional: true }) maternity_leave?: LeaveTypeRule;
  @ObjectField(LeaveTypeRule, { optional: true }) paternity_leave?: LeaveTypeRule;
  @ObjectField(LeaveTypeRule, { optional: true }) marriage_leave?: LeaveTypeRule;
  @ObjectField(LeaveTypeRule, { optional: true }) bereavement_leave?: LeaveTypeRule;
  @ObjectField(LeaveTypeRule, { optional: true }) unpaid_leave?: LeaveTypeRule;
  @TermField(0, 7, HALVES) wfh_per_week?: number;
  @TermField(0, 63, HALVES) time_off_per_week?: number;
  @TermField(0, 366) backdate_days?: number;
  @TermField(2, 3) holiday_ot_rate?: number;
  @TermField(0, 24, HALVES) ot_limit_per_day?: number;
  @TermField(0, 744, HALVES) ot_limit_per_month?: number;
  @TermField(0, 8784, HALVES) ot_limit_per_year?: number;
  @TermField(0, 10_000_000) parking_fee?: number;
  @TermField(0.5, 168, HALVES) credit_hours?: number;
}
