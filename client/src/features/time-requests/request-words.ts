import { type Day, formatDay, weekdayOf, formatWeekday } from '@contract/dates';
import { formatList, t, textOf } from '@contract/message-text';
import { sumOf } from '@contract/numbers';
import {
  amountOf,
  type AskedTime,
  isByHalfDays,
  type RequestType,
  TIME_RANGE_LABELS,
} from '@contract/time-requests';
import type { TimeRequest } from '@/lib/api/types';
import { formatHours, inHours, inDays } from '@/lib/format';
import type { Tone } from '@/ui/Chip';
import type { LeaveType } from '@contract/leave-types';

export const REQUEST_TONES: Record<RequestType, Tone> = {
  DAY_OFF: 'success',
  WFH: 'info',
  TIME_OFF: 'warning',
  OT: 'brand',
};

export const LEAVE_TYPE_NAMES: Record<LeaveType, string> = {
  Personal: t({ context: 'leaveType', template: 'Personal' }),
  Sick: t({ context: 'leaveType', template: 'Sick' }),
  Paid: t({ context: 'leaveType', template: 'Paid' }),
  Unpaid: t({ context: 'leaveType', template: 'Unpaid' }),
  Maternity: t({ context: 'leaveType', template: 'Maternity' }),
  Paternity: t({ context: 'leaveType', template: 'Paternity' }),
  Marriage: t({ context: 'leaveType', template: 'Marriage' }),
  Bereavement: t({ context: 'leaveType', template: 'Bereavement' }),
};

export const weekdayNameOf = (day: Day): string => formatWeekday(weekdayOf(day), 'short');
export const formatWithWeekday = (day: Day): string =>
  t('{weekday} {day}', { weekday: weekdayNameOf(day), day: formatDay(day) });

export const formatAmount = (type: RequestType, amount: number): string =>
  isByHalfDays(type) ? inDays(amount) : inHours(amount);

/** "0 days left in 2026 and 11 days left in 2027". */
export const leftInYears = (years: readonly { year: number; days: number }[]): string =>
  formatList(
    years.map(({ year, days }) =>
      t('{days, plural, one {# day} other {# days}} left in {year}', { days, year }),
    ),
  );

/** "Morning", "15:00 - 17:00" or "4 hours". A colleague's overtime hours are not known. */
export function timeOf({ time_range, time_off, ot_hours }: AskedTime): string {
  if (time_range) return textOf(TIME_RANGE_LABELS[time_range]);
  if (time_off) return `${time_off.from} - ${time_off.to}`;
  return ot_hours === null ? '' : inHours(ot_hours);
}

/** As short as a calendar's cell needs it. */
export function briefOf({ type, time_range, time_off, ot_hours }: AskedTime): string {
  if (time_off) return t('Off {from}-{to}', { from: time_off.from, to: time_off.to });
  if (!time_range) return ot_hours === null ? 'OT' : `OT ${formatHours(ot_hours)}`;
  return type === 'WFH'
    ? t('{range, select, MORNING {WFH AM} AFTERNOON {WFH PM} other {WFH}}', { range: time_range })
    : t('{range, select, MORNING {Day off AM} AFTERNOON {Day off PM} other {Day off}}', {
        range: time_range,
      });
}

/** For requests of one type. */
export function formatTotal(requests: readonly AskedTime[]): string {
  const [first] = requests;
  return first ? formatAmount(first.type, sumOf(requests.map(amountOf))) : '';
}

export interface LeavePay {
  days: number;
  billable_days: number | null;
  insured_days: number | null;
}

export function splitOf(
  leave: readonly LeavePay[],
): Record<'billable' | 'insured' | 'unpaid', number> {
  const billable = sumOf(leave.map(({ billable_days }) => billable_days ?? 0));
  const insured = sumOf(leave.map(({ insured_days }) => insured_days ?? 0));
  return { billable, insured, unpaid: sumOf(leave.map(({ days }) => days)) - billable - insured };
}

/** Who pays some days off, in plain words. */
export function payersOf(leave: readonly LeavePay[]): string {
  const { billable, insured, unpaid } = splitOf(leave);
  if (insured + unpaid === 0) return t('Billable: the company pays');
  if (billable + unpaid === 0) return t('Social insurance pays');
  if (billable + insured === 0) return t('Not billable: unpaid');
  return [
    billable > 0 &&
      t('{days, plural, one {# day} other {# days}} billable (the company pays)', {
        days: billable,
      }),
    insured > 0 &&
      t('{days, plural, one {# day} other {# days}} from social insurance', { days: insured }),
    unpaid > 0 && t('{days, plural, one {# day} other {# days}} unpaid', { days: unpaid }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Nothing for other types, for rejected leave, or for a colleague's. */
export function billingOf(requests: readonly TimeRequest[]): string | undefined {
  const leave = requests
    .filter(({ status, billable_days }) => billable_days !== null && status !== 'REJECTED')
    .map((request) => ({ ...request, days: amountOf(request) }));
  return leave.length > 0 ? payersOf(leave) : undefined;
}

/** The leave types and notes of a range, each once. Its days can be edited apart. */
export function notesOf(requests: readonly TimeRequest[]): string {
  const notes = requests.flatMap(({ leave_type, note }) => [
    leave_type && LEAVE_TYPE_NAMES[leave_type],
    note,
  ]);
  return [...new Set(notes)].filter(Boolean).join(' · ');
}

export const subjectOf = ({ member, type }: TimeRequest): string =>
  t(
    "{name}'s {type, select, DAY_OFF {Day-off} WFH {WFH} TIME_OFF {Time-off} other {Over-time}} request",
    { name: member.name, type },
  );

export const rejectTitleOf = ({ member, type }: TimeRequest): string =>
  t(
    "Reject {name}'s {type, select, DAY_OFF {Day-off} WFH {WFH} TIME_OFF {Time-off} other {Over-time}} request",
    { name: member.name, type },
  );

export const moreTimeRequests = (count: number): string =>
  t('{count, plural, one {# more time request} other {# more time requests}}', { count });
