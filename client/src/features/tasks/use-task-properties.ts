import type { Task } from '@/lib/api/types';
import type { Form } from '@/lib/forms/use-form';
import {
  type PropertiesForm,
  useInstantFields,
  toastUnlessConflict,
} from '@/lib/forms/use-instant-fields';
import { toastWithUndo } from '@/lib/toasts';
import { useProject } from '../projects/project-context';
import { updatedText } from '../records/updated-text';
import { type TaskChanges, useTaskActions, undoOf } from './task-actions';
import { type TaskValues, validateTask } from './task-values';

const PROPERTIES = [
  'status',
  'member_ids',
  'priority',
  'tag_ids',
  'deadline',
  'estimate_hour',
  'week_time_id',
  'week_goal_id',
  'label',
  'repeat_frequency',
  'is_deliverable',
] as const;

/** A due date that was set back by hand is sent too, or it would follow the new week. */
export function withDueDate(
  changes: TaskChanges,
  { deadline }: Pick<Task, 'deadline'>,
): TaskChanges {
  const isLeftBehind = changes.week_time_id && deadline && deadline < changes.week_time_id;
  return isLeftBehind ? { ...changes, deadline } : changes;
}

/** The side of a task's drawer, where each choice is saved at once, with Undo. */
export function useTaskProperties(form: Form<TaskValues>, task: Task): PropertiesForm<TaskValues> {
  const { project } = useProject();
  const tasks = useTaskActions();

  const offerUndo = (saved: Task, changes: TaskChanges): void => {
    const back = undoOf(task, saved, changes);
    // A bulk edit has neither of these.
    const isPlain = !('repeat_frequency' in changes || 'is_deliverable' in changes);
    toastWithUndo(updatedText([task], 'task'), () =>
      isPlain ? tasks.undo([back]) : tasks.update(saved, back.changes),
    );
  };

  return useInstantFields<TaskValues>(form, {
    record: task,
    fields: PROPERTIES,
    validate: (values, changes) => {
      const errors = validateTask(values, project, task);
      return { ...errors, member_ids: 'member_ids' in changes && errors.member_ids };
    },
    save: (changes, expected) => {
      const saving = tasks.update(task, withDueDate(changes, { ...task, ...changes }), {
        expected,
      });
      saving.then((saved) => offerUndo(saved, changes), toastUnlessConflict);
      return saving;
    },
  });
}
