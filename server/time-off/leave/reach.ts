import { type Day, type Month, monthOf } from '../../contract/dates';
import type { TimeBook } from '../time-book';

/**
 * Whether a write is about a member's month. A month that was unlocked has been paid, so its leave is
 * reassessed only by a write that is about it.
 */
export type Reach = (memberId: string, month: Month) => boolean;

export const reachFrom =
  (day: Day): Reach =>
  (_, month) =>
    month >= monthOf(day);

/** The months in which these requests are leave. */
export function reachOf(requests: { member_id: string; type: string; date: Day }[]): Reach {
  const leave = requests.filter(({ type }) => type === 'DAY_OFF');
  const keys = new Set(leave.map(({ member_id, date }) => `${member_id} ${monthOf(date)}`));
  return (memberId, month) => keys.has(`${memberId} ${month}`);
}

export const frozenMonthsOf = (book: TimeBook, memberId: string, reaches: Reach): Set<Month> =>
  new Set([
    ...book.lockedMonths,
    ...[...book.reopenedMonths].filter((month) => !reaches(memberId, month)),
  ]);
