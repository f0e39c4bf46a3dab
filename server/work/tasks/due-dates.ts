import { type Day, mondayOf } from '../../contract/dates';
import { dueDateIn, isOpenWork } from '../../contract/tasks';
import type { Clock } from '../../platform/clock/clock';
import type { Abridged } from '../../platform/database/rich-record-source';
import { query, sql } from '../../platform/database/sql';
import { groupBy } from '../../platform/records';
import { mapInTimeSlices } from '../../platform/time-slices';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { TaskChanges } from './task-changes';
import type { Task } from './task-views.dto';

export interface DatedEdit {
  task: Abridged<Task>;
  changes: TaskChanges;
  /** The caller has said what the due date is to be, even if that is what it was. */
  isDateGiven: boolean;
}

/** The new week of open work, if its due date is to go along. */
function weekToFollow({ task, changes, isDateGiven }: DatedEdit): Day | undefined {
  const follows = !isDateGiven && !!task.deadline && isOpenWork({ ...task, ...changes });
  return (follows && changes.week_time_id) || undefined;
}

/**
 * Adds to each edit the due date that its change of week brings. One that would be left behind moves into the
 * new week. A task that is moved back in time for the date that it was carried from gets that date again.
 */
export async function withDueDates<Edit extends DatedEdit>(
  work: Work,
  clock: Clock,
  edits: Edit[],
): Promise<Edit[]> {
  const movedBack = edits.filter((edit) => {
    const week = weekToFollow(edit);
    return week && edit.task.week_time_id && week < edit.task.week_time_id;
  });
  const carries = groupBy(await pendingCarries(work, clock, movedBack), ({ id }) => id);

  return mapInTimeSlices(edits, (edit) => {
    const week = weekToFollow(edit);
    if (!week) return edit;
    const { id, deadline: current } = edit.task;
    const former = carries.get(id)?.find(({ deadline }) => mondayOf(deadline) === week);
    const deadline = former?.deadline ?? dueDateIn(week, current);
    return deadline === current ? edit : { ...edit, changes: { ...edit.changes, deadline } };
  });
}

async function pendingCarries(
  { manager }: Work,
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
