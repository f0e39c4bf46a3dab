import { type Day, lastDayOf, mondayOf, type Month, monthOf, shiftMonth, weekOf } from './dates';
import { defineMessages, type Message } from './messages';
import type { ProjectStatus } from './projects';

export const FREQUENCIES = ['WEEKLY', 'MONTHLY'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const FREQUENCY_LABELS: Record<Frequency, Message> = defineMessages('frequency', {
  WEEKLY: 'Weekly',
  MONTHLY: 'Monthly',
});

/** In any other project, repeats and processes are paused and nothing falls due. */
export const RUNNING_PROJECT_STATUSES: ProjectStatus[] = ['TO_DO', 'IN_PROGRESS'];

export const isRunning = ({ status }: { status: ProjectStatus }): boolean =>
  RUNNING_PROJECT_STATUSES.includes(status);

export interface RepeatInput {
  is_repeated?: boolean;
  repeat_frequency?: Frequency | null;
}

/** `is_repeated` alone means weekly, and when it is false it wins. */
export function frequencyAsked(
  { is_repeated, repeat_frequency }: RepeatInput,
  current: Frequency | null = null,
): Frequency | null {
  if (is_repeated === false) return null;
  if (is_repeated) return repeat_frequency ?? current ?? 'WEEKLY';
  return repeat_frequency === undefined ? current : repeat_frequency;
}

/** Always counted from the first date, so that a short month does not drag the later ones with it. */
export function sameDayIn(month: Month, first: Day): Day {
  const [day, last] = [`${month}${first.slice(7)}`, lastDayOf(month)];
  return day < last ? day : last;
}

/** The latest date of a monthly series that is not after `day`. */
function monthlyDateUpTo(day: Day, first: Day): Day {
  const date = sameDayIn(monthOf(day), first);
  return date <= day ? date : sameDayIn(shiftMonth(monthOf(day), -1), first);
}

/** The earliest date of a monthly series that is not before `day`. */
export function monthlyDateFrom(day: Day, first: Day): Day {
  const date = sameDayIn(monthOf(day), first);
  return date >= day ? date : sameDayIn(shiftMonth(monthOf(day), 1), first);
}

/** The latest week, up to today's, in which a series repeats. Its first date is no repeat. */
export function latestRepeatWeek(frequency: Frequency, first: Day, today: Day): Day | undefined {
  if (frequency === 'WEEKLY') return mondayOf(today);
  const date = monthlyDateUpTo(weekOf(today).end_date, first);
  return date > first ? mondayOf(date) : undefined;
}
