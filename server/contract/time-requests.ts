import { type Day, type Moment, momentOf, shiftDay, yearOf } from './dates';
import type { LeaveType } from './leave-types';
import { defineMessages, type Message } from './messages';
import { decidesTime, type Viewer } from './people';

export const REQUEST_TYPES = ['DAY_OFF', 'WFH', 'TIME_OFF', 'OT'] as const;
export type RequestType = (typeof REQUEST_TYPES)[number];

export const REQUEST_TYPE_LABELS: Record<RequestType, Message> = defineMessages('requestType', {
  DAY_OFF: 'Day-off',
  WFH: 'WFH',
  TIME_OFF: 'Time-off',
  OT: 'Over-time',
});

export const REQUEST_STATUSES = ['PENDING', 'APPROVED', 'REJECTED'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

/** Requests with these statuses block their time and count against a quota. */
export const PENDING_OR_APPROVED: RequestStatus[] = ['PENDING', 'APPROVED'];

export const TIME_RANGES = ['FULL_DAY', 'MORNING', 'AFTERNOON'] as const;
export type TimeRange = (typeof TIME_RANGES)[number];

export const TIME_RANGE_LABELS: Record<TimeRange, Message> = defineMessages('timeRange', {
  FULL_DAY: 'Full day',
  MORNING: 'Morning',
  AFTERNOON: 'Afternoon',
});

/** `HH:mm`. Such strings sort by time. */
export type Time = string;

/** From 09:00 to 18:00, by the half hour. */
export const TIME_CHOICES: Time[] = Array.from(
  { length: 19 },
  (_, step) => `${String(9 + Math.floor(step / 2)).padStart(2, '0')}:${step % 2 ? '30' : '00'}`,
);

const MOST_OVERTIME_HOURS = 20;

const MESSAGES = defineMessages('timeRequest', {
  selectDate: 'Please select date',
  required: 'This field is required',
  invalidTime: 'Invalid time',
  amountRequired: 'Amount is required!',
  amountTooSmall: 'Amount is greater or equal than 0!',
  amountTooLarge: 'Amount is smaller or equal than {max}!',
  notBillable: 'Your Day-off request will not be billable',
  overWfh:
    'You exceed the available work-from-home days. Please reduce the day to process the request.',
  overTimeOff:
    'You exceed the available time-off hour. Please reduce the hour to process the request.',
});

export const TIME_MESSAGES = {
  ...MESSAGES,
  amountTooLarge: MESSAGES.amountTooLarge({ max: MOST_OVERTIME_HOURS }),
};

export interface TimeSpan {
  from: Time;
  to: Time;
}

/** What a request asks for. Only the fields of its type are set. */
export interface AskedTime {
  type: RequestType;
  date: Day;
  time_range: TimeRange | null;
  time_off: TimeSpan | null;
  ot_hours: number | null;
}

export type ShapeProblems = Partial<
  Record<'date' | 'time_range' | 'time_off' | 'ot_hours', Message>
>;

export function problemsOfShape({
  type,
  date,
  time_range,
  time_off,
  ot_hours,
}: Omit<AskedTime, 'date'> & { date: Day | null }): ShapeProblems {
  const problems: ShapeProblems = {};
  if (!date) problems.date = isByHalfDays(type) ? TIME_MESSAGES.selectDate : TIME_MESSAGES.required;
  if (isByHalfDays(type) && !time_range) problems.time_range = TIME_MESSAGES.required;
  if (type === 'TIME_OFF') {
    if (!time_off) problems.time_off = TIME_MESSAGES.required;
    else if (time_off.to <= time_off.from) problems.time_off = TIME_MESSAGES.invalidTime;
  }
  if (type === 'OT') {
    if (ot_hours === null) problems.ot_hours = TIME_MESSAGES.amountRequired;
    else if (ot_hours <= 0) problems.ot_hours = TIME_MESSAGES.amountTooSmall;
    else if (ot_hours > MOST_OVERTIME_HOURS) problems.ot_hours = TIME_MESSAGES.amountTooLarge;
  }
  return problems;
}

export const isByHalfDays = (type: RequestType): boolean => type === 'DAY_OFF' || type === 'WFH';
export const needsApproval = (type: RequestType): boolean => type === 'DAY_OFF' || type === 'OT';

const hoursAt = (time: Time): number => Number(time.slice(0, 2)) + Number(time.slice(3)) / 60;

/** Days for a day off or WFH, and hours for the rest. */
export function amountOf({
  time_range,
  time_off,
  ot_hours,
}: Omit<AskedTime, 'type' | 'date'>): number {
  if (time_range) return time_range === 'FULL_DAY' ? 1 : 0.5;
  return time_off ? hoursAt(time_off.to) - hoursAt(time_off.from) : (ot_hours ?? 0);
}

const SPANS: Record<TimeRange, TimeSpan> = {
  MORNING: { from: '08:30', to: '12:00' },
  AFTERNOON: { from: '13:30', to: '18:00' },
  FULL_DAY: { from: '08:30', to: '18:00' },
};

export const spanOf = ({ time_range, time_off }: AskedTime): TimeSpan | null =>
  time_range ? SPANS[time_range] : time_off;

/** Overtime has no time of day. It clashes with more overtime that day, and with a whole day off. */
function clashes(a: AskedTime, b: AskedTime): boolean {
  if (a.date !== b.date || (a.type !== b.type && a.type !== 'DAY_OFF' && b.type !== 'DAY_OFF'))
    return false;
  const [one, other] = [spanOf(a), spanOf(b)];
  if (!one || !other) return a.type === b.type || (a.time_range ?? b.time_range) === 'FULL_DAY';
  return one.from < other.to && other.from < one.to;
}

/** The first of a member's requests that leaves no room for another. Two halves make a whole day off. */
export function clashAmong(others: readonly AskedTime[], asked: AskedTime): AskedTime | undefined {
  const thatDay = others.filter(({ date }) => date === asked.date);
  const clash = thatDay.find((other) => clashes(asked, other));
  const halvesOff = [...thatDay, asked].filter(({ type }) => type === 'DAY_OFF').length;
  if (clash || halvesOff < 2) return clash;
  return thatDay.find(({ type }) => type === (asked.type === 'OT' ? 'DAY_OFF' : 'OT'));
}

/** From then on, its member can no longer change or delete it. */
export const hasStarted = (request: AskedTime, now: Moment): boolean =>
  now >= momentOf(request.date, spanOf(request)?.from ?? '00:00');

export function canCancelAfternoon(request: AskedTime, now: Moment): boolean {
  return (
    request.type === 'WFH' &&
    request.time_range === 'FULL_DAY' &&
    !hasStarted({ ...request, time_range: 'AFTERNOON' }, now)
  );
}

export const lastRequestDay = (today: Day): Day => `${yearOf(today) + 1}-12-31`;

/** For one's own requests. HR may date anyone else's as early as need be. */
export function firstRequestDay(
  { type, leave_type }: { type: RequestType; leave_type?: LeaveType | null },
  today: Day,
  backdateDays: number,
): Day {
  return type === 'OT' || (type === 'DAY_OFF' && leave_type === 'Sick')
    ? shiftDay(today, -backdateDays)
    : today;
}

/** Nobody decides, or corrects with HR's powers, a request of their own. */
export const actsAsHrFor = (viewer: Viewer, memberId: string): boolean =>
  decidesTime(viewer) && viewer.id !== memberId;
