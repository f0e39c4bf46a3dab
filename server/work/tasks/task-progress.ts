import { isCancelled } from '../../contract/tasks';
import { updateEach } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf } from '../../platform/utils/collections';
import { takeFormerProgress } from '../completions/former-progress';
import type { Progress, ProgressChange } from '../completions/progress';
import { type ProgressOptions, recordProgress } from '../completions/record-progress';
import type { Task } from './task-views.dto';
import { TaskEntity } from './task.entity';
import { TASKS } from './task.presenter';

type ProgressField =
  | 'id'
  | 'project_id'
  | 'parent_id'
  | 'status'
  | 'deadline'
  | 'latest_deadline'
  | 'week_time_id'
  | 'estimate_hour'
  | 'total_subtasks_est'
  | 'member_ids'
  | 'repeat_frequency'
  | 'completed_at';

export const progressOfTask = (task: Pick<Task, ProgressField>): Progress => ({
  id: task.id,
  kind: 'task',
  projectId: task.project_id,
  parentId: task.parent_id,
  isDone: task.status === 'COMPLETED',
  isReadyToTest: false,
  isDeleted: false,
  isCancelled: isCancelled(task),
  isInBacklog: task.status === 'BACKLOG',
  deadline: task.deadline,
  latestDeadline: task.latest_deadline,
  week: task.week_time_id,
  estimate: task.estimate_hour,
  hours: task.estimate_hour ?? task.total_subtasks_est,
  memberIds: task.member_ids,
  frequency: task.repeat_frequency,
  finishedAt: task.completed_at,
  finishedBy: null,
});

/** `recordProgress`, for changes that may be to sub-tasks. */
export function recordTaskProgress(
  tx: Transaction,
  changes: ProgressChange[],
  options?: ProgressOptions,
): Promise<void> {
  const loadParents = async (ids: string[]): Promise<Progress[]> =>
    (await TASKS.loadAll(tx.manager, ids)).map(progressOfTask);
  return recordProgress(tx, changes, { ...options, loadParents });
}

/** Returns the ids of the tasks whose earlier progress it has restored. */
export async function undoTaskProgress(tx: Transaction, ids: string[]): Promise<string[]> {
  const rows = (await takeFormerProgress(tx, TaskEntity, 'completed_at', ids)).map((former) => ({
    id: former.record_id,
    completed_at: former.finished_at,
    latest_deadline: former.latest_deadline,
  }));
  await updateEach(tx, TaskEntity, rows);
  return idsOf(rows);
}
