import { type Day, monthOf, weekOf, yearOf } from './dates';
import { sumOf } from './numbers';
import { amountOf, type AskedTime, type RequestType, TIME_MESSAGES } from './time-requests';

/** What is left of each quota, for one date. */
export interface Remaining {
  day_off_year: number;
  day_off_month: number;
  wfh: number;
  time_off: number;
}

export interface Leave {
  date: Day;
  days: number;
  isUnpaid: boolean;
}

/** Hands out one member's quota in the order asked. What is beyond it is allowed, but not billable. */
export class LeaveLedger {
  private readonly used = new Map<string | number, number>();

  constructor(
    private readonly limitsOn: (date: Day) => Pick<Remaining, 'day_off_year' | 'day_off_month'>,
  ) {}

  /** Returns the billable part. */
  draw({ date, days, isUnpaid }: Leave): number {
    const { day_off_year, day_off_month } = this.leftOn(date);
    const billable = isUnpaid ? 0 : Math.min(days, day_off_year, day_off_month);
    this.record(date, billable);
    return billable;
  }

  record(date: Day, billable: number): void {
    for (const period of [yearOf(date), monthOf(date)])
      this.used.set(period, (this.used.get(period) ?? 0) + billable);
  }

  leftOn(date: Day): Pick<Remaining, 'day_off_year' | 'day_off_month'> {
    const limits = this.limitsOn(date);
    const left = (limit: number, period: string | number): number =>
      Math.max(0, limit - (this.used.get(period) ?? 0));
    return {
      day_off_year: left(limits.day_off_year, yearOf(date)),
      day_off_month: left(limits.day_off_month, monthOf(date)),
    };
  }
}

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
