import { DELIVERABLE_MESSAGES } from '../../contract/deliverables';
import { storedUrlOf } from '../../contract/files';
import type { Abridged } from '../../platform/database/rich-record-source';
import { conflict, invalid } from '../../platform/errors/api-error';
import { definedIn } from '../../platform/utils/collections';
import type { DeliverableInput } from './task-inputs.dto';
import type { Task } from './task-views.dto';

interface TaskWrite {
  /** Nothing for a new task. */
  task?: Abridged<Task>;
  /** Only values that differ. */
  changes: Partial<Pick<Task, 'name' | 'status' | 'is_deliverable'>>;
  sent: DeliverableInput | null | undefined;
  publicUrl: string;
}

export type StatusStep = 'reopening' | 'completion';

export interface DeliverableChanges {
  /** For the task's own row. */
  columns: { deliverable_name?: string | null };
  /** A value to hand in. */
  submission?: string;
  /** It shows another name, so a decision on the version before is stale. */
  isRenamed: boolean;
  /** It has a new value or a new name of its own, so no undo may bring an earlier decision back. */
  isAltered: boolean;
  /** What the write does to the task of a deliverable that was handed in before. */
  step?: StatusStep;
  /** The client no longer sees it: it was waiting and its task is reopened or no longer asks for it, or it was accepted and is renamed. */
  isWithdrawn: boolean;
}

/** What a write does to a task's deliverable. */
export function deliverableChanges(write: TaskWrite): DeliverableChanges {
  const { task, changes, sent } = write;
  const stored = task?.deliverable;
  const name = sent?.name === undefined ? stored?.name : sent.name;
  const hasNewName = name !== stored?.name;
  const submission = submissionIn(write);

  const staysCompleted = task?.status === 'COMPLETED' && !changes.status;
  if (stored?.status === 'ACCEPTED' && staysCompleted && (submission || hasNewName))
    throw conflict(DELIVERABLE_MESSAGES.accepted, 'deliverable');

  const isReopened = !!stored?.id && task?.status === 'COMPLETED' && !staysCompleted;
  const isCompleted = !!stored?.id && changes.status === 'COMPLETED';
  const endsWaiting =
    stored?.status === 'SHARED' && (isReopened || changes.is_deliverable === false);
  const endsAcceptance = stored?.status === 'ACCEPTED' && hasNewName && !submission;
  return {
    columns: definedIn({ deliverable_name: hasNewName ? name : undefined }),
    submission,
    isRenamed: !!stored?.id && (hasNewName || (!name && changes.name !== undefined)),
    isAltered: !!stored?.id && (hasNewName || (!!submission && submission !== stored.value)),
    step: isReopened ? 'reopening' : isCompleted ? 'completion' : undefined,
    isWithdrawn: endsWaiting || endsAcceptance,
  };
}

function submissionIn({ task, changes, sent, publicUrl }: TaskWrite): string | undefined {
  const storedValue = task?.deliverable.value ?? null;
  const value =
    sent?.value === undefined ? storedValue : sent.value && storedUrlOf(sent.value, publicUrl);
  const isNew = value !== storedValue;
  // The same link may lead to a reworked result, so every completion hands it in anew.
  const isCompletedNow = changes.status === 'COMPLETED';

  if (!(changes.is_deliverable ?? task?.is_deliverable)) {
    if (value && isNew) throw invalid('deliverable', DELIVERABLE_MESSAGES.notAskedFor);
    // Unticking Deliverable for a while does not carry an acceptance through the rework.
    const wasAccepted = task?.deliverable.status === 'ACCEPTED';
    return isCompletedNow && wasAccepted && storedValue ? storedValue : undefined;
  }
  if (!value) {
    const isCompleted = (changes.status ?? task?.status) === 'COMPLETED';
    if (isNew || isCompleted) throw invalid('deliverable', DELIVERABLE_MESSAGES.empty);
    return undefined;
  }
  return isNew || isCompletedNow ? value : undefined;
}
