import { TASK_MESSAGES } from '../../contract/tasks';
import { revisionStamp } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import { deleteFrom, type Exact, insertMany, update } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf, pick } from '../../platform/utils/collections';
import { storeTags } from '../tags/record-tags';
import { ReleaseItemEntity } from '../releases/release.entity';
import { projectsOfRecords, assertInProject } from '../projects/project-references';
import type { Task } from './task-views.dto';
import { TaskAssigneeEntity, TaskEntity } from './task.entity';
import { TASKS } from './task.presenter';

/** A drag or a tick sets at most this many. Preparing every combination of columns would fill memory. */
const MOST_PREPARED_COLUMNS = 3;

/** Sets these columns and returns the task, in one round trip: every drag and tick on a board waits for it. */
export async function updateTask<Given extends Partial<TaskEntity>>(
  tx: Transaction,
  id: string,
  changes: Exact<Given, TaskEntity>,
): Promise<Task> {
  const columns: Partial<TaskEntity> = changes;
  const prepared = Object.keys(columns).length <= MOST_PREPARED_COLUMNS;
  const [, task] = await pipelined(
    update(tx, TaskEntity, { id }, { ...columns, ...revisionStamp(tx.now) }, { prepared }),
    TASKS.load(tx.manager, id),
  );
  return task;
}

export type Assignment = Pick<Task, 'id' | 'member_ids'>;

export async function addAssignees(tx: Transaction, tasks: Assignment[]): Promise<void> {
  const rows = tasks.flatMap(({ id, member_ids }) =>
    member_ids.map((member_id, ordinal) => ({ task_id: id, member_id, ordinal })),
  );
  await insertMany(tx, TaskAssigneeEntity, rows);
}

export async function replaceAssignees(tx: Transaction, tasks: Assignment[]): Promise<void> {
  if (tasks.length === 0) return;
  await deleteFrom(tx, TaskAssigneeEntity, { task_id: idsOf(tasks) }, { prepared: true });
  await addAssignees(tx, tasks);
}

/**
 * Call it before a carry. A carried task does not replace its series' next copy, so it keeps the week and the
 * due date from which that copy counts. The task that begins a monthly series counts from its own.
 */
export async function keepSeriesDates(tx: Transaction, ids: string[]): Promise<void> {
  const repeating = sql`id = ANY(${ids}) AND repeat_frequency IS NOT NULL
    AND (repeat_week IS NULL OR repeat_week >= week_time_id)`;
  await update(tx, TaskEntity, repeating, {
    repeat_week: sql`week_time_id`,
    repeat_deadline: sql`deadline`,
    series_date: sql`coalesce(series_date, deadline, week_time_id)`,
  });
}

type Linked = Pick<Task, 'id' | 'project_id' | 'parent_id'> &
  Partial<Pick<Task, 'tag_ids' | 'release_item_id'>>;

/** Checks the tags and the release item that each task is given, and stores the tags. */
export async function storeLinks(tx: Transaction, tasks: Linked[]): Promise<void> {
  const released = tasks.filter(({ release_item_id }) => release_item_id);
  const items = await projectsOfRecords(
    tx,
    ReleaseItemEntity,
    released.map(({ release_item_id }) => release_item_id),
  );
  for (const { project_id, parent_id, release_item_id } of released) {
    if (parent_id) throw invalid('release_item_id', TASK_MESSAGES.subtaskReleased);
    assertInProject(items, project_id, 'release_item_id', release_item_id);
  }
  await storeTags(tx, tasks);
}

/** For `storeLinks`. */
export const linksOf = (task: Linked, changes: Partial<Linked>): Linked => ({
  ...pick(task, ['id', 'project_id', 'parent_id']),
  ...pick(changes, ['tag_ids', 'release_item_id']),
});
