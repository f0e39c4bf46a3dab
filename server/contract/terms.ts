import { type Day, firstDayOf, type Month, monthOf, shiftDay, shiftMonth, yearOf } from './dates';
import type { LeaveRule, LeaveRuleName } from './leave-types';
import { defineMessages, type Message } from './messages';

/** The settings that figures depend on. Each applies from a date, and earlier values are kept. */
export interface Terms extends Record<LeaveRuleName, LeaveRule> {
  /** 1 for Monday to 7 for Sunday. */
  work_days: number[];
  work_hours: number;
  day_off_per_year: number;
  prorates_leave: boolean;
  seniority_days: number;
  seniority_years: number;
  carry_over_days: number;
  /** `MM-DD`. */
  carry_over_until: string;
  day_off_per_month: number;
  wfh_per_week: number;
  time_off_per_week: number;
  backdate_days: number;
  holiday_ot_rate: number;
  ot_limit_per_day: number;
  ot_limit_per_month: number;
  ot_limit_per_year: number;
  parking_fee: number;
  credit_hours: number;
}
export type TermName = keyof Terms;

export const TERM_LABELS: Record<TermName, Message> = defineMessages('termName', {
  work_days: 'Work days',
  work_hours: 'Hours in a day',
  day_off_per_year: 'Days off a year',
  prorates_leave: 'Pro-rate by months employed',
  seniority_days: 'Extra days for long service',
  seniority_years: 'Years of service for them',
  carry_over_days: 'Days carried over',
  carry_over_until: 'Carried days last until',
  day_off_per_month: 'Days off a month',
  personal_leave: 'Personal leave',
  paid_leave: 'Paid leave',
  sick_leave: 'Sick leave',
  maternity_leave: 'Maternity leave',
  paternity_leave: 'Paternity leave',
  marriage_leave: 'Marriage leave',
  bereavement_leave: 'Bereavement leave',
  unpaid_leave: 'Unpaid leave',
  wfh_per_week: 'WFH days a week',
  time_off_per_week: 'Time-off hours a week',
  backdate_days: 'Days back',
  holiday_ot_rate: 'Holiday overtime rate',
  ot_limit_per_day: 'Overtime limit on a work day',
  ot_limit_per_month: 'Overtime limit a month',
  ot_limit_per_year: 'Overtime limit a year',
  parking_fee: 'Parking fee',
  credit_hours: 'Hours in a credit',
});
export const TERM_NAMES = Object.keys(TERM_LABELS) as TermName[];

const YEARLY_TERMS: readonly TermName[] = [
  'day_off_per_year',
  'prorates_leave',
  'seniority_days',
  'seniority_years',
  'carry_over_days',
  'carry_over_until',
  'ot_limit_per_year',
];
export const isYearlyTerm = (name: TermName): boolean => YEARLY_TERMS.includes(name);

/** A yearly term applies to the whole year of the date that it is given. */
export const startOfTerm = (name: TermName, day: Day): Day =>
  isYearlyTerm(name) ? `${yearOf(day)}-01-01` : day;

/** A studio upgraded from 0.1.0 gets these from a later year, and may bring them forward. */
export const UPGRADED_TERMS = [
  'prorates_leave',
  'seniority_days',
  'sick_leave',
  'holiday_ot_rate',
] as const satisfies TermName[];

/** All terms as they stand from one date until the next version's. */
export interface TermsVersion {
  effective_from: Day;
  terms: Terms;
}

/** The day itself, or the first after it that is in no locked month. */
export function firstOpenDay(day: Day, lockedMonths: ReadonlySet<Month>): Day {
  let open = day;
  while (lockedMonths.has(monthOf(open))) open = firstDayOf(shiftMonth(monthOf(open), 1));
  return open;
}

export const defaultEffectiveFrom = (today: Day, lockedMonths: ReadonlySet<Month>): Day =>
  firstOpenDay(firstDayOf(monthOf(today)), lockedMonths);

/** Today, or the end of the locked months if today is in one, so that a lock never blocks a deactivation. */
export const defaultLastDay = (today: Day, lockedMonths: ReadonlySet<Month>): Day =>
  lockedMonths.has(monthOf(today)) ? shiftDay(firstOpenDay(today, lockedMonths), -1) : today;

/** Keeps a later return date that HR has already entered. */
export function defaultFirstDay(
  periods: readonly { start_date: Day | null }[],
  today: Day,
  lockedMonths: ReadonlySet<Month>,
): Day {
  const planned = periods.at(-1)?.start_date;
  return planned && planned > today ? planned : firstOpenDay(today, lockedMonths);
}
