import { type Day, weekOf } from './dates';
import { sumOf } from './numbers';
import { amountOf, type AskedTime, type RequestType, TIME_MESSAGES } from './time-requests';

/** Days of WFH, or hours of time off, in the week of a date. */
export function usedInWeek(requests: readonly AskedTime[], type: RequestType, date: Day): number {
  const { start_date, end_date } = weekOf(date);
  return sumOf(
    requests
      .filter((each) => each.type === type && each.date >= start_date && each.date <= end_date)
      .map(amountOf),
  );
}

/** The two quotas that refuse a request instead of marking it. */
const BLOCKING_QUOTAS = {
  WFH: { remaining: 'wfh', setting: 'wfh_per_week', message: TIME_MESSAGES.overWfh },
  TIME_OFF: {
    remaining: 'time_off',
    setting: 'time_off_per_week',
    message: TIME_MESSAGES.overTimeOff,
  },
} as const;

export const blockingQuotaOf = (
  type: RequestType,
): (typeof BLOCKING_QUOTAS)[keyof typeof BLOCKING_QUOTAS] | undefined =>
  type === 'WFH' || type === 'TIME_OFF' ? BLOCKING_QUOTAS[type] : undefined;
