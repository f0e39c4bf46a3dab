import { type Day, mondayOf } from '../../contract/dates';
import { dueDateIn, isOpenWork } from '../../contract/tasks';
import type { Clock } from '../../platform/clock/clock';
import type { Abridged } from '../../platform/database/rich-record-source';
import { query, sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { byId, groupBy } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import type { TaskChanges } from './task-rules';
import type { Task } from './task-views.dto';

export interface DatedEdit {
  task: Abridged<Task>;
  changes: TaskChanges;
  /** The caller has said what the due date is to be, even if that is what it was. */
  isDateGiven: boolean;
}

/** The week that open work arrives in, from another week or from the backlog. */
function weekEntered({ task, changes }: DatedEdit): Day | null | undefined {
  const after = { ...task, ...changes };
  if (!task.deadline || task.parent_id || !isOpenWork(after)) return undefined;
  return task.status === 'BACKLOG' ? after.week_time_id : changes.week_time_id;
}

/**
 * Adds to each edit the due date that its change of week brings. A date before the new week moves into that week.
 * It follows the task back again, but no further than the date that was first chosen. A task that returns to the
 * week that it was carried from gets its old date again, if that has not passed.
 */
export async function withDueDates<Edit extends DatedEdit>(
  tx: Transaction,
  clock: Clock,
  edits: Edit[],
): Promise<Edit[]> {
  const moved = edits.filter(weekEntered);
  const movedBack = moved.filter(({ task, changes: { week_time_id: week } }) => {
    return week && task.week_time_id && week < task.week_time_id;
  });
  const origins = byId(await datesBeforeMoves(tx, moved));
  const carries = groupBy(await pendingCarries(tx, clock, movedBack), ({ id }) => id);

  return mapInTimeSlices(edits, (edit) => {
    const { task, changes, isDateGiven } = edit;
    const week = weekEntered(edit);
    if (!week || !task.deadline)
      return 'deadline' in changes
        ? { ...edit, changes: { ...changes, deadline_before_move: null } }
        : edit;

    const origin = origins.get(task.id)?.deadline ?? task.deadline;
    const carry = carries.get(task.id)?.find(({ deadline }) => mondayOf(deadline) === week);
    const followed = dueDateIn(week, mondayOf(task.deadline) > week ? origin : task.deadline);
    const { deadline } = isDateGiven ? { ...task, ...changes } : (carry ?? { deadline: followed });
    // A date in the new week that is sent with the move, as the forms do, has followed it too.
    const hasFollowed = origin < week && !!deadline && mondayOf(deadline) === week;
    const dates = {
      ...(deadline !== task.deadline && { deadline }),
      deadline_before_move: hasFollowed ? origin : null,
    };
    return { ...edit, changes: { ...changes, ...dates } };
  });
}

async function datesBeforeMoves(
  { manager }: Transaction,
  edits: DatedEdit[],
): Promise<{ id: string; deadline: Day | null }[]> {
  if (edits.length === 0) return [];
  return query(
    manager,
    sql`SELECT id, deadline_before_move AS deadline FROM tasks
        WHERE id = ANY(${edits.map(({ task }) => task.id)})`,
  );
}

async function pendingCarries(
  { manager }: Transaction,
  clock: Clock,
  edits: DatedEdit[],
): Promise<{ id: string; deadline: Day }[]> {
  if (edits.length === 0) return [];
  return query(
    manager,
    sql`SELECT record_id AS id, deadline FROM misses
        WHERE record_id = ANY(${edits.map(({ task }) => task.id)}) AND cause = 'CARRIED'
          AND deadline >= ${await clock.today(manager)} ORDER BY deadline`,
  );
}
