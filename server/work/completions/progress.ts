import type { Day } from '../../contract/dates';
import type { Frequency } from '../../contract/recurrence';

/** What points depend on, of a task, a sub-task or a bug. */
export interface Progress {
  id: string;
  kind: 'task' | 'bug';
  projectId: string;
  parentId: string | null;
  isDone: boolean;
  isReadyToTest: boolean;
  isDeleted: boolean;
  isCancelled: boolean;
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

/** A bug that is filed into the backlog is due that day, though nobody chose the date. */
export const defaultDeadlineOf = (
  { kind, isInBacklog, deadline }: Progress,
  today: Day,
): Day | null => (kind === 'bug' && isInBacklog && deadline === today ? today : null);

/** Nobody is to do it any more. */
export const isDropped = ({ isDeleted, isCancelled }: Progress): boolean =>
  isDeleted || isCancelled;

export const isAssigned = (record: Progress, memberId: string): boolean =>
  !isDropped(record) && record.memberIds.includes(memberId);

/** From 0 to 1: a record is split evenly among its assignees. */
export const portionOf = ({ memberIds }: Progress, memberId: string): number =>
  memberIds.includes(memberId) ? 1 / memberIds.length : 0;
