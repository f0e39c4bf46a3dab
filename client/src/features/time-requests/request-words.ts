import { dateOf, type Day, formatDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { quantityOf, sumOf } from '@contract/numbers';
import {
  amountOf,
  type AskedTime,
  isByHalfDays,
  REQUEST_TYPE_LABELS,
  type RequestType,
  TIME_RANGE_LABELS,
  type TimeRange,
} from '@contract/time-requests';
import type { TimeRequest } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import type { Tone } from '@/ui/Chip';

export const REQUEST_TONES: Record<RequestType, Tone> = {
  DAY_OFF: 'success',
  WFH: 'info',
  TIME_OFF: 'warning',
  OT: 'brand',
};

export const weekdayNameOf = (day: Day): string =>
  dateOf(day).toLocaleDateString('en', { weekday: 'short' });
export const formatWeekday = (day: Day): string => `${weekdayNameOf(day)} ${formatDay(day)}`;
export const formatAmount = (type: RequestType, amount: number): string =>
  quantityOf(amount, isByHalfDays(type) ? 'day' : 'hour');

/** "Morning", "15:00 - 17:00" or "4 hours". A colleague's overtime hours are not known. */
export function timeOf({ time_range, time_off, ot_hours }: AskedTime): string {
  if (time_range) return textOf(TIME_RANGE_LABELS[time_range]);
  if (time_off) return `${time_off.from} - ${time_off.to}`;
  return ot_hours === null ? '' : quantityOf(ot_hours, 'hour');
}

const HALF_MARKS: Record<TimeRange, string> = { FULL_DAY: '', MORNING: ' AM', AFTERNOON: ' PM' };

/** As short as a calendar's cell needs it. */
export function briefOf({ type, time_range, time_off, ot_hours }: AskedTime): string {
  if (time_off) return `Off ${time_off.from}-${time_off.to}`;
  if (!time_range) return ot_hours === null ? 'OT' : `OT ${formatHours(ot_hours)}`;
  const name = type === 'WFH' ? 'WFH' : t('Day off');
  return name + HALF_MARKS[time_range];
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
    billable > 0 && `${quantityOf(billable, 'day')} billable (the company pays)`,
    insured > 0 && `${quantityOf(insured, 'day')} from social insurance`,
    unpaid > 0 && `${quantityOf(unpaid, 'day')} unpaid`,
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
  const notes = requests.flatMap(({ leave_type, note }) => [leave_type, note]);
  return [...new Set(notes)].filter(Boolean).join(' · ');
}

export const subjectOf = ({ member, type }: TimeRequest): string =>
  `${member.name}'s ${textOf(REQUEST_TYPE_LABELS[type])} request`;
