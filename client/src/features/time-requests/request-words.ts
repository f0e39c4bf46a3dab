import { dateOf, type Day, formatDay, formatShortDay, shiftDay, yearOf } from '@contract/dates';
import { sumOf } from '@contract/numbers';
import {
  type AskedTime,
  isByHalfDays,
  REQUEST_TYPE_LABELS,
  REQUEST_TYPES,
  type RequestType,
  TIME_RANGE_LABELS,
  type TimeRange,
} from '@contract/time-requests';
import type { TimeRequest } from '@/lib/api/types';
import { countOf, formatHours } from '@/lib/format';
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
  countOf(amount, isByHalfDays(type) ? 'day' : 'hour');

/** "Morning", "15:00 - 17:00" or "4 hours". A colleague's overtime hours are not known. */
export function timeOf({ time_range, time_off, ot_hours }: AskedTime): string {
  if (time_range) return TIME_RANGE_LABELS[time_range];
  if (time_off) return `${time_off.from} - ${time_off.to}`;
  return ot_hours === null ? '' : countOf(ot_hours, 'hour');
}

const HALF_MARKS: Record<TimeRange, string> = { FULL_DAY: '', MORNING: ' AM', AFTERNOON: ' PM' };

/** As short as a calendar's cell needs it. */
export function briefOf({ type, time_range, time_off, ot_hours }: AskedTime): string {
  if (time_off) return `Off ${time_off.from}-${time_off.to}`;
  if (!time_range) return ot_hours === null ? 'OT' : `OT ${formatHours(ot_hours)}`;
  const name = type === 'WFH' ? 'WFH' : 'Day off';
  return name + HALF_MARKS[time_range];
}

/** "28/12 - 30/12, 04/01 morning". The requests must be in order of date. */
export function datesOf(requests: readonly AskedTime[], today: Day): string {
  const isWhole = ({ time_range }: AskedTime): boolean => !time_range || time_range === 'FULL_DAY';
  const format = (day: Day): string =>
    yearOf(day) === yearOf(today) ? formatShortDay(day) : formatDay(day);
  const runs: { first: AskedTime; last: AskedTime }[] = [];
  for (const request of requests) {
    const run = runs.at(-1);
    const continues =
      run && isWhole(run.last) && isWhole(request) && shiftDay(run.last.date, 1) === request.date;
    if (continues) run.last = request;
    else runs.push({ first: request, last: request });
  }
  return runs
    .map(({ first, last }) => {
      if (first !== last) return `${format(first.date)} - ${format(last.date)}`;
      return isWhole(first)
        ? format(first.date)
        : `${format(first.date)} ${timeOf(first).toLowerCase()}`;
    })
    .join(', ');
}

/** Nothing while all of it is billable. */
export function billingOf(requests: readonly TimeRequest[]): string | undefined {
  const leave = requests.filter(
    ({ status, billable_days }) => billable_days !== null && status !== 'REJECTED',
  );
  if (leave.every(({ is_billable }) => is_billable)) return undefined;
  if (leave.every(({ leave_type }) => leave_type === 'Unpaid')) return 'Not billable';
  const billable = sumOf(leave.map(({ billable_days }) => billable_days ?? 0));
  return billable === 0
    ? 'Over quota: not billable'
    : `Over quota: ${countOf(billable, 'day')} billable`;
}

export const subjectOf = ({ member, type }: TimeRequest): string =>
  `${member.name}'s ${REQUEST_TYPE_LABELS[type]} request`;

export const TYPE_OPTIONS = REQUEST_TYPES.map((value) => ({
  value,
  label: REQUEST_TYPE_LABELS[value],
}));
