import { type Day, type Month, monthOf } from '../../contract/dates';
import type { Calendars } from '../calendars/calendars';

/**
 * Whether a write affects a member's month. A month that was unlocked has been paid, so its leave is
 * reassessed only by a write that affects it.
 */
export type MonthFilter = (memberId: string, month: Month) => boolean;

export const monthsFrom =
  (day: Day): MonthFilter =>
  (_, month) =>
    month >= monthOf(day);

/** The months in which these requests are leave. */
export function leaveMonthsOf(
  requests: { member_id: string; type: string; date: Day }[],
): MonthFilter {
  const leave = requests.filter(({ type }) => type === 'DAY_OFF');
  const keys = new Set(leave.map(({ member_id, date }) => `${member_id} ${monthOf(date)}`));
  return (memberId, month) => keys.has(`${memberId} ${month}`);
}

export const frozenMonthsOf = (
  calendars: Calendars,
  memberId: string,
  affects: MonthFilter,
): Set<Month> =>
  new Set([
    ...calendars.lockedMonths,
    ...[...calendars.reopenedMonths].filter((month) => !affects(memberId, month)),
  ]);
