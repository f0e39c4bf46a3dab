import { type Day, mondayOf } from '@contract/dates';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { Task } from '@/lib/api/types';
import { useStudio } from '@/lib/studio';
import { toast, toastError, toastWithUndo } from '@/lib/toasts';
import { useProject } from '../projects/project-context';
import { updatedText, deletedText } from '../records/updated-text';
import { confirmMoveCardsToTrash, useDeletedToast } from '../trash/use-restore';
import type { GoalChoice } from '../week-goals/GoalPickerModal';
import { missWarningFor } from './miss-warning';
import { GoalPickerModal } from './planning-modals';
import { type BulkChanges, undoOf, useTaskActions } from './task-actions';
import { lacksPlan } from './use-planning';

export interface BulkChanging {
  change: (tasks: Task[], changes: BulkChanges) => void;
  changeEach: (tasks: Task[], changesFor: (task: Task) => BulkChanges) => void;
  /** Planning a task for a week takes it out of the backlog. */
  moveTo: (tasks: Task[], plan: BulkChanges) => void;
  moveToGoal: (tasks: Task[]) => void;
  remove: (tasks: Task[], onAgreed?: () => void) => Promise<void>;
  /** To be rendered: the modal, while a change waits for a goal. */
  dialogs: ReactNode;
}

/** Changes tasks together, and offers to undo it. */
export function useBulkChanges(shownWeek: Day | undefined): BulkChanging {
  const { project } = useProject();
  const { me, today } = useStudio();
  const actions = useTaskActions();
  const toastDeleted = useDeletedToast();
  const [waiting, setWaiting] = useState<{ onGoal: (choice: GoalChoice) => void }>();

  const save = (tasks: Task[], changesFor: (task: Task) => BulkChanges): void => {
    const edits = tasks.map((task) => ({ task, changes: changesFor(task) }));
    const offerUndo = (saved: Task[]): void => {
      const back = edits.map(({ task, changes }, index) =>
        undoOf(task, saved[index] ?? task, changes),
      );
      const moved = tasks.filter((task, index) => saved[index]?.deadline !== task.deadline);
      const missWarning = missWarningFor(
        moved,
        { week: edits[0]?.changes.week_time_id },
        today,
        me.id,
      );
      const message = updatedText(tasks, 'task');
      toastWithUndo(missWarning ? `${message}. ${missWarning}` : message, () => actions.undo(back));
    };
    if (edits.length > 0) actions.updateMany(edits).then(offerUndo, toastError);
  };

  const changeStatus = (all: Task[], changes: BulkChanges): void => {
    const needsHandIn = (task: Task): boolean =>
      changes.status === 'COMPLETED' && task.is_deliverable && task.status !== 'COMPLETED';
    const tasks = all.filter((task) => !needsHandIn(task));
    const isUnplanned = (task: Task): boolean =>
      lacksPlan(project, { ...task, ...changes }, shownWeek);
    const saveWith = (plan: BulkChanges): void => {
      save(tasks, (task) => (isUnplanned(task) ? { ...changes, ...plan } : changes));
      if (tasks.length === all.length) return;
      toast(
        t(
          'Left out: {count, plural, one {# task} other {# tasks}} with a deliverable to hand in.',
          { count: all.length - tasks.length },
        ),
        'error',
      );
    };
    if (project.management_type === 'GOAL' && tasks.some(isUnplanned))
      setWaiting({ onGoal: saveWith });
    else saveWith({ week_time_id: shownWeek ?? mondayOf(today) });
  };

  const moveTo: BulkChanging['moveTo'] = (tasks, plan) =>
    save(tasks, ({ status }) => (status === 'BACKLOG' ? { ...plan, status: 'TO_DO' } : plan));

  return {
    moveTo,
    changeEach: save,
    change: (tasks, changes) =>
      changes.status ? changeStatus(tasks, changes) : save(tasks, () => changes),
    moveToGoal: (tasks) => setWaiting({ onGoal: (choice) => moveTo(tasks, choice) }),
    remove: async (tasks, onAgreed) => {
      const subtasks = tasks.flatMap((task) => task.subtasks).length;
      const along =
        subtasks > 0 &&
        t('{count, plural, one {# sub-task} other {# sub-tasks}}', { count: subtasks });
      if (!(await confirmMoveCardsToTrash('task', tasks, along))) return;
      onAgreed?.();
      const message = deletedText(tasks, 'task');
      const ids = tasks.map(({ id }) => id);
      actions.removeMany(tasks).then(() => toastDeleted(message, ...ids), toastError);
    },
    dialogs: waiting && (
      <GoalPickerModal
        goalWeek={null}
        preferredWeek={shownWeek}
        onConfirm={waiting.onGoal}
        onClose={() => setWaiting(undefined)}
      />
    ),
  };
}
