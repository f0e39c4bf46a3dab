import { type Day, mondayOf, shiftWeek } from '@contract/dates';
import type { Task } from '@/lib/api/types';

type Planned = Pick<Task, 'prefix_code' | 'status' | 'week_time_id' | 'deadline' | 'member_ids'>;

interface Destination {
  week: Day | null | undefined;
  /** Without one, the due date goes along into that week. */
  due?: Day | null;
}

/** For tasks that a move takes out of the week in which they are still due. */
export function missWarningFor(
  tasks: Planned[],
  { week, due }: Destination,
  today: Day,
): string | undefined {
  const nextWeek = shiftWeek(mondayOf(today), 1);
  const isLater = (day: Day | null | undefined): boolean => !!day && day >= nextWeek;
  if (!isLater(week) || (due && !isLater(due))) return undefined;
  const [first, ...others] = tasks.filter(
    ({ status, week_time_id, deadline, member_ids }) =>
      status !== 'BACKLOG' &&
      status !== 'COMPLETED' &&
      member_ids.length > 0 &&
      !isLater(week_time_id) &&
      !!deadline &&
      deadline >= today &&
      !isLater(deadline),
  );
  if (!first) return undefined;
  return others.length > 0
    ? `${others.length + 1} tasks are due this week. In a later week, each counts as a miss for its assignees, unless it is done by its old date.`
    : `${first.prefix_code} is due this week. In a later week it counts as a miss for its assignees, unless it is done by its old date.`;
}
