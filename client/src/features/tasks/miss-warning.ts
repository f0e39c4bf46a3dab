import { type Day, mondayOf, shiftWeek } from '@contract/dates';
import { t } from '@contract/message-text';
import { isClosedWork, isOpenWork } from '@contract/tasks';
import type { Task } from '@/lib/api/types';

type Planned = Pick<Task, 'prefix_code' | 'status' | 'week_time_id' | 'deadline' | 'member_ids'>;

interface Destination {
  week: Day | null | undefined;
  /** If absent, the due date moves into that week. */
  due?: Day | null;
}

/** Warns if a move can count as a missed deadline, for the assignees or for the mover. */
export const missWarningFor = (
  tasks: Planned[],
  to: Destination,
  today: Day,
  moverId: string,
): string | undefined =>
  carryWarning(tasks, to, today) ?? postponingWarning(tasks, to, today, moverId);

/** For the mover's own tasks, whose due date the move puts off. */
function postponingWarning(
  tasks: Planned[],
  { week, due }: Destination,
  today: Day,
  moverId: string,
): string | undefined {
  const from = due ?? week;
  const [first, ...others] = tasks.filter(
    ({ deadline, member_ids, ...task }) =>
      isOpenWork(task) &&
      member_ids.includes(moverId) &&
      !!from &&
      !!deadline &&
      deadline >= today &&
      deadline < from,
  );
  if (!first) return undefined;
  return others.length > 0
    ? t(
        'This postpones {count} of your tasks. A due date that you were given counts as a miss, unless you meet it or a lead confirms.',
        { count: others.length + 1 },
      )
    : t(
        'This postpones your {code}. A due date that you were given counts as a miss, unless you meet it or a lead confirms.',
        { code: first.prefix_code },
      );
}

/** For tasks that a move takes out of the week in which they are still due. */
function carryWarning(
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
      !isClosedWork({ status }) &&
      member_ids.length > 0 &&
      !isLater(week_time_id) &&
      !!deadline &&
      deadline >= today &&
      !isLater(deadline),
  );
  if (!first) return undefined;
  return others.length > 0
    ? t(
        '{count} tasks are due this week. In a later week, each counts as a miss for its assignees, unless it is done by its old date.',
        { count: others.length + 1 },
      )
    : t(
        '{code} is due this week. In a later week it counts as a miss for its assignees, unless it is done by its old date.',
        { code: first.prefix_code },
      );
}
