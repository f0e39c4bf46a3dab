import { type Day, mondayOf } from '@contract/dates';
import { type ReactNode, useState } from 'react';
import type { Schemas, Task } from '@/lib/api/types';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { useProject } from '../projects/project-context';
import { GoalPickerModal } from '../week-goals/GoalPickerModal';
import { HandInModal } from './HandInModal';
import { type Placement, type TaskChanges, useTaskActions } from './task-actions';

export interface Planning {
  update: (task: Task, changes: TaskChanges, placement?: Placement) => void;
  /** Sets COMPLETED or TO_DO, as a checkbox does. */
  tick: (task: Task, isDone: boolean) => void;
  /** To be rendered: the modals, while a change waits for a goal or a deliverable. */
  dialogs: ReactNode;
}

interface Change {
  task: Task;
  changes: TaskChanges;
  placement?: Placement;
  message?: string;
}

/** Saves quick changes at once, after asking for the week, goal or deliverable that one needs. */
export function usePlanning(shownWeek?: Day): Planning {
  const { project } = useProject();
  const { today } = useStudio();
  const tasks = useTaskActions();
  const [waiting, setWaiting] = useState<Change>();

  const [handingIn, setHandingIn] = useState<Change>();

  const save = async (
    { task, changes, placement, message }: Change,
    deliverable?: Schemas['DeliverableInput'],
  ): Promise<void> => {
    await tasks.update(task, changes, { placement, deliverable });
    if (message) toast(message);
  };

  const send = (change: Change, plan: TaskChanges = {}): void => {
    const planned = { ...change, changes: { ...change.changes, ...plan } };
    const { is_deliverable } = { ...change.task, ...change.changes };
    if (is_deliverable && change.changes.status === 'COMPLETED') setHandingIn(planned);
    else save(planned).catch(toastError);
  };

  const plan = (change: Change): void => {
    const { task, changes } = change;
    const { status, week_time_id, week_goal_id } = { ...task, ...changes };
    const hasGoals = project.management_type === 'GOAL';
    const isInView = week_time_id !== null && week_time_id === (shownWeek ?? week_time_id);
    const isPlanned = isInView && (!hasGoals || week_goal_id !== null);

    if (status === 'BACKLOG' || task.parent_id || isPlanned) send(change);
    else if (hasGoals) setWaiting(change);
    else send(change, { week_time_id: shownWeek ?? mondayOf(today) });
  };

  return {
    update: (task, changes, placement) => plan({ task, changes, placement }),
    tick: (task, isDone) =>
      plan({
        task,
        changes: { status: isDone ? 'COMPLETED' : 'TO_DO' },
        message: `${task.name} has been ${isDone ? 'checked' : 'unchecked'}.`,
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
            handIn={(deliverable) => save(handingIn, deliverable)}
            onClose={() => setHandingIn(undefined)}
          />
        )}
      </>
    ),
  };
}
