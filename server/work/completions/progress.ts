import { DEPLOYED_STATUSES } from '../../contract/bugs';
import type { Day } from '../../contract/dates';
import type { Frequency } from '../../contract/recurrence';
import type { Abridged } from '../../platform/database/rich-record-source';
import { uniqueIds } from '../../platform/utils/collections';
import type { Bug } from '../bugs/bug-views.dto';
import type { Task } from '../tasks/task-views.dto';

/** What points depend on, of a task, a sub-task or a bug. */
export interface Progress {
  id: string;
  kind: 'task' | 'bug';
  projectId: string;
  parentId: string | null;
  isDone: boolean;
  isReadyToTest: boolean;
  isDeleted: boolean;
  isInBacklog: boolean;
  deadline: Day | null;
  latestDeadline: Day | null;
  week: Day | null;
  estimate: number | null;
  /** Its estimate, or else that of its sub-tasks. */
  hours: number;
  memberIds: string[];
  frequency: Frequency | null;
  finishedAt: string | null;
  finishedBy: string | null;
}

export interface ProgressChange {
  /** A new record has none. */
  before?: Progress;
  after: Progress;
}

/** A change to an existing task or bug, with the changes to its sub-tasks folded in. */
export interface RecordChange extends Required<ProgressChange> {
  /** The hours that were typed into its sub-tasks. Absent if their estimates are as they were. */
  subtaskHoursAdded?: number;
}

export const progressOfTask = (task: Abridged<Task>): Progress => ({
  id: task.id,
  kind: 'task',
  projectId: task.project_id,
  parentId: task.parent_id,
  isDone: task.status === 'COMPLETED',
  isReadyToTest: false,
  isDeleted: false,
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

export const progressOfBug = (bug: Abridged<Bug>): Progress => ({
  id: bug.id,
  kind: 'bug',
  projectId: bug.project_id,
  parentId: null,
  isDone: bug.status === 'RESOLVED',
  isReadyToTest: DEPLOYED_STATUSES.includes(bug.status),
  isDeleted: false,
  isInBacklog: bug.status === 'BACKLOG',
  deadline: bug.deadline,
  latestDeadline: null,
  week: null,
  estimate: bug.estimate_hour || null,
  hours: bug.estimate_hour,
  memberIds: uniqueIds([bug.member_id]),
  frequency: null,
  finishedAt: bug.resolved_at,
  finishedBy: bug.resolved_by,
});

export const trashingOf = (before: Progress): ProgressChange => ({
  before,
  after: { ...before, isDeleted: true },
});

export const restorationOf = (after: Progress): ProgressChange => ({
  before: { ...after, isDeleted: true },
  after,
});

/** Nothing is due in the backlog. */
export const dueDateOf = ({ isInBacklog, deadline }: Progress): Day | null =>
  isInBacklog ? null : deadline;

/** Of a record that has just got its first deadline. */
export const defaultDeadlineOf = (
  { kind, isInBacklog, deadline }: Progress,
  today: Day,
): Day | null => (kind === 'bug' && isInBacklog && deadline === today ? today : null);

export const isHeldBy = (record: Progress, memberId: string): boolean =>
  !record.isDeleted && record.memberIds.includes(memberId);

/** From 0 to 1: a record is split evenly among its assignees. */
export const portionOf = ({ memberIds }: Progress, memberId: string): number =>
  memberIds.includes(memberId) ? 1 / memberIds.length : 0;
