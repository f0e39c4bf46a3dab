import type { ProjectScope } from '../../contract/projects';
import { isClosedWork } from '../../contract/tasks';
import { revisionStamp } from '../../platform/database/record.entity';
import type { Abridged } from '../../platform/database/rich-record-source';
import { bumpVersions } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import { deleteFrom, insertOne, update } from '../../platform/database/writes';
import type { States } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, changedFields, idsOf, pick } from '../../platform/utils/collections';
import { inTimeSlices } from '../../platform/utils/time-slices';
import { recountReleaseItems } from '../releases/release-item.events';
import { isWhollyHidden } from '../client-sight/client-pushes';
import { recountGoals } from '../week-goals/week-goal.events';
import { FOLLOWED_FIELDS } from './task-rules';
import type { Task } from './task-views.dto';
import { TaskAssigneeEntity, TaskEntity } from './task.entity';
import { taskChanged } from './task.events';
import { TASKS } from './task.presenter';

// Keeps a task's parent, sub-tasks, goal and release item in step with it, in the database and on screens.

type Placed = Partial<Pick<Task, 'parent_id' | 'week_goal_id' | 'release_item_id'>>;
type TaskUpdate = Required<States<Abridged<Task>>>;

/** After tasks are added or removed. */
export async function recountRelatives(
  tx: Transaction,
  project: ProjectScope,
  tasks: Placed[],
): Promise<void> {
  const topLevel = tasks.filter((task) => !task.parent_id);
  await pipelined(
    recountGoals(tx, topLevel),
    recountReleaseItems(tx, topLevel),
    pushParents(tx, project, tasks),
  );
}

export async function updateRelatives(
  tx: Transaction,
  project: ProjectScope,
  updates: TaskUpdate[],
): Promise<void> {
  const tasks = updates.map(({ after }) => after);
  await updateSubtasks(tx, project, updates.flatMap(outdatedSubtaskIds));
  await recountGoals(tx, updates.flatMap(statesToRecountBy('week_goal_id')));
  await recountReleaseItems(tx, updates.flatMap(statesToRecountBy('release_item_id')));
  await pushParents(tx, project, tasks);
}

const countedAs = (task: Abridged<Task>): string =>
  isClosedWork(task) ? task.status : isWhollyHidden(task) ? 'hidden' : 'open';

const statesToRecountBy =
  (link: 'week_goal_id' | 'release_item_id') =>
  ({ before, after }: TaskUpdate): Placed[] => {
    const isRecounted = countedAs(before) !== countedAs(after) || before[link] !== after[link];
    return isRecounted && !after.parent_id ? [before, after] : [];
  };

function outdatedSubtaskIds({ before, after }: TaskUpdate): string[] {
  const changed = changedFields(
    before,
    pick(after, [...FOLLOWED_FIELDS, 'name', 'hidden_from_clients']),
  );
  return changed.length > 0 ? idsOf(after.subtasks) : [];
}

/** A parent shows its sub-tasks, so it gets a new version when one of them changes. */
async function pushParents(tx: Transaction, project: ProjectScope, tasks: Placed[]): Promise<void> {
  const parentIds = tasks.map((task) => task.parent_id);
  const parents = await TASKS.loadAll(tx.manager, await bumpVersions(tx, TaskEntity, parentIds));
  tx.push(...parents.flatMap((parent) => taskChanged(project, parent, parent)));
}

async function updateSubtasks(
  tx: Transaction,
  project: ProjectScope,
  ids: string[],
): Promise<void> {
  const before = await TASKS.loadAll(tx.manager, ids);
  await followParents(tx, ids);
  const after = await TASKS.loadAll(tx.manager, ids);
  for await (const [index, subtask] of inTimeSlices(after.entries()))
    tx.push(...taskChanged(project, assertDefined(before[index]), subtask));
}

/** Gives each of these sub-tasks its parent's week, goal, due date and assignees. */
export async function followParents(tx: Transaction, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const parent = sql`tasks parent WHERE parent.id = tasks.parent_id`;
  const columns = {
    ...revisionStamp(tx.now),
    week_time_id: sql`(SELECT week_time_id FROM ${parent})`,
    week_goal_id: sql`(SELECT week_goal_id FROM ${parent})`,
    deadline: sql`(SELECT deadline FROM ${parent})`,
  };
  const assignee = { task_id: sql`t.id`, member_id: sql`a.member_id`, ordinal: sql`a.ordinal` };
  const from = sql`tasks t JOIN task_assignees a ON a.task_id = t.parent_id WHERE t.id = ANY(${ids})`;
  await pipelined(
    update(tx, TaskEntity, { id: ids }, columns),
    deleteFrom(tx, TaskAssigneeEntity, { task_id: ids }),
    insertOne(tx, TaskAssigneeEntity, assignee, { from }),
  );
}
