import {
  type Day,
  firstDayOf,
  formatDay,
  formatMonth,
  formatShortDay,
  isDay,
  lastDayOf,
  mondayOf,
  monthOf,
  type Period,
  shiftMonth,
  shiftWeek,
} from '@contract/dates';
import { periodOf } from '@contract/kpis';
import { t } from '@contract/message-text';
import type { Frequency } from '@contract/recurrence';
import { capitalised } from '@contract/text';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';

export const RANGE_KINDS = ['weekly', 'monthly', 'custom'] as const;
export type RangeKind = (typeof RANGE_KINDS)[number];
export const RANGE_LABELS: Record<RangeKind, string> = {
  weekly: t({ context: 'range', template: 'Weekly' }),
  monthly: t({ context: 'range', template: 'Monthly' }),
  custom: t('Custom'),
};

export const RANGE_FREQUENCIES = { weekly: 'WEEKLY', monthly: 'MONTHLY' } as const;

export interface ReportRange extends Period {
  kind: RangeKind;
}

export function presentRange(kind: RangeKind, frequency: Frequency, today: Day): ReportRange {
  if (kind !== 'custom') return { kind, ...periodOf(RANGE_FREQUENCIES[kind], today) };
  const start_date =
    frequency === 'WEEKLY'
      ? shiftWeek(mondayOf(today), -7)
      : firstDayOf(shiftMonth(monthOf(today), -5));
  return { kind, start_date, end_date: today };
}

/** The URL holds it as `report=KIND,START,END`. */
export function useReportRange(frequency: Frequency): [ReportRange, (range: ReportRange) => void] {
  const url = useUrlState();
  const { today } = useStudio();
  const [word, start_date, end_date] = url.list('report') ?? [];
  const kind = RANGE_KINDS.find((each) => each === word);
  return [
    kind && isDay(start_date) && isDay(end_date)
      ? { kind, start_date, end_date }
      : presentRange(frequency === 'WEEKLY' ? 'weekly' : 'monthly', frequency, today),
    (range) =>
      url.set({ report: [range.kind, range.start_date, range.end_date] }, { replace: true }),
  ];
}

export function periodInWords({ start_date, end_date }: Period): string {
  if (start_date === end_date) return formatDay(start_date);
  const month = monthOf(start_date);
  const isWholeMonth = start_date === firstDayOf(month) && end_date === lastDayOf(month);
  return isWholeMonth
    ? capitalised(formatMonth(month))
    : `${formatShortDay(start_date)} - ${formatDay(end_date)}`;
}
