import { type Day, mondayOf } from '@contract/dates';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { ApiFailure } from '@/lib/api/client';
import type { Project, Schemas, Task } from '@/lib/api/types';
import { seenIn } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast, toastError, toastWithUndo } from '@/lib/toasts';
import { useProject } from '../projects/project-context';
import { GoalPickerModal, HandInModal } from './planning-modals';
import { type Placement, type TaskChanges, undoOf, useTaskActions } from './task-actions';

/** A task's destination, with its new and old positions. */
interface Route {
  to: string;
  placement?: Placement;
  back?: Placement;
}

export interface Planning {
  update: (
    task: Task,
    changes: TaskChanges,
    options?: Pick<Change, 'placement' | 'seen' | 'onSend'>,
  ) => void;
  /** To another lane. Its toast offers Undo. */
  move: (task: Task, changes: TaskChanges, route: Route) => void;
  /** Sets COMPLETED or TO_DO, as a checkbox does. */
  tick: (task: Task, isDone: boolean) => void;
  /** To be rendered: the modals, while a change waits for a goal or a deliverable. */
  dialogs: ReactNode;
}

interface Change {
  task: Task;
  changes: TaskChanges;
  /** For changes that were unsaved edits: the values that they were changed from. */
  seen?: TaskChanges;
  placement?: Placement;
  message?: string;
  route?: Route;
  /** Called when the request is sent, after any dialogs. */
  onSend?: (saving: Promise<Task>) => void;
}

/** Whether a task in this state needs a week or a goal, to be valid and to stay on screen. */
export function lacksPlan(project: Project, task: Task, shownWeek: Day | undefined): boolean {
  const { status, parent_id, week_time_id, week_goal_id } = task;
  const isInView = week_time_id !== null && week_time_id === (shownWeek ?? week_time_id);
  const isPlanned = isInView && (project.management_type === 'TASK' || week_goal_id !== null);
  return status !== 'BACKLOG' && status !== 'CANCELLED' && !parent_id && !isPlanned;
}

/** Saves quick changes at once, after asking for the week, goal or deliverable that one needs. */
export function usePlanning(shownWeek?: Day): Planning {
  const { project } = useProject();
  const { today } = useStudio();
  const tasks = useTaskActions();
  const [waiting, setWaiting] = useState<Change>();

  const [handingIn, setHandingIn] = useState<Change>();

  const save = async (
    { task, changes, seen, placement, message, route, onSend }: Change,
    deliverable?: Schemas['DeliverableInput'],
  ): Promise<void> => {
    const expected = { ...seenIn(task, changes), ...seen };
    const saving = tasks.update(task, changes, { expected, placement, deliverable });
    onSend?.(saving);
    const saved = await saving;
    if (message) toast(message);
    if (!route) return;
    toastWithUndo(
      t('{code} has been moved to {lane}.', { code: saved.prefix_code, lane: route.to }),
      () => tasks.undo([undoOf(task, saved, changes)], route.back),
    );
  };

  // Closes after a conflict, since a retry would fail again. The typed text stays as a draft.
  const handIn = (change: Change, deliverable?: Schemas['DeliverableInput']): Promise<void> =>
    save(change, deliverable).catch((error: unknown) => {
      if (change.seen && error instanceof ApiFailure && error.current) setHandingIn(undefined);
      throw error;
    });

  const send = (change: Change, plan: TaskChanges = {}): void => {
    const planned = { ...change, changes: { ...change.changes, ...plan } };
    const { is_deliverable } = { ...change.task, ...change.changes };
    if (is_deliverable && change.changes.status === 'COMPLETED') setHandingIn(planned);
    else save(planned).catch(toastError);
  };

  const plan = (change: Change): void => {
    if (!lacksPlan(project, { ...change.task, ...change.changes }, shownWeek)) send(change);
    else if (project.management_type === 'GOAL') setWaiting(change);
    else send(change, { week_time_id: shownWeek ?? mondayOf(today) });
  };

  return {
    update: (task, changes, options) => plan({ task, changes, ...options }),
    move: (task, changes, route) => plan({ task, changes, route, placement: route.placement }),
    tick: (task, isDone) =>
      plan({
        task,
        changes: { status: isDone ? 'COMPLETED' : 'TO_DO' },
        message: isDone
          ? t('{name} has been checked.', { name: task.name })
          : t('{name} has been unchecked.', { name: task.name }),
      }),
    dialogs: (
      <>
        {waiting && (
          <GoalPickerModal
            goalWeek={waiting.task.week_time_id}
            preferredWeek={shownWeek}
            onConfirm={(choice) => send(waiting, choice)}
            onClose={() => setWaiting(undefined)}
          />
        )}
        {handingIn && (
          <HandInModal
            task={handingIn.task}
            handIn={(deliverable) => handIn(handingIn, deliverable)}
            onClose={() => setHandingIn(undefined)}
          />
        )}
      </>
    ),
  };
}
