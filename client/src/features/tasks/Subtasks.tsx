import { t, textOf } from '@contract/message-text';
import { TASK_MESSAGES } from '@contract/tasks';
import { type ReactNode, useState } from 'react';
import type { Task } from '@/lib/api/types';
import { isPlainEnter } from '@/lib/dom/keyboard';
import { classes, formatHours } from '@/lib/format';
import { UNREADABLE_NUMBER } from '@/lib/forms/unreadable-number';
import { useGlowClass } from '@/lib/live/glow';
import { useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { InlineAdd } from '@/ui/fields/InlineAdd';
import { NumberInput } from '@/ui/fields/TextField';
import { LoadedItems } from '@/ui/LoadedList';
import { tasksQuery } from './queries';
import { useTaskActions } from './task-actions';
import { TaskCheckbox } from './TaskMarks';
import { usePlanning } from './use-planning';
import { closedClassOf } from '@/ui/Status';

interface Shared {
  isReadOnly: boolean;
  onOpen: (id: string) => void;
}

/** Saves on Enter, or on leaving the box. */
function EstimateInput({ task }: { task: Task }): ReactNode {
  const tasks = useTaskActions();
  const [edit, setEdit] = useState<{ hours: number | null; seen: number | null }>();

  const save = (): void => {
    if (edit?.hours === UNREADABLE_NUMBER) return;
    setEdit(undefined);
    if (!edit || edit.hours === edit.seen) return;
    if (edit.hours !== null && edit.hours <= 0)
      return toast(textOf(TASK_MESSAGES.estimatePositive), 'error');
    tasks
      .update(task, { estimate_hour: edit.hours }, { expected: { estimate_hour: edit.seen } })
      .catch(toastError);
  };

  return (
    <NumberInput
      aria-label={t('Hours for {name}', { name: task.name })}
      placeholder={t('Hours')}
      unit="h"
      value={edit ? edit.hours : task.estimate_hour}
      onChange={(hours) => setEdit({ hours, seen: edit ? edit.seen : task.estimate_hour })}
      onBlur={save}
      onKeyDown={(event) => (isPlainEnter(event) || event.key === 'Escape') && save()}
    />
  );
}

function SubtaskRow({ task, isReadOnly, onOpen }: Shared & { task: Task }): ReactNode {
  const { tick, dialogs } = usePlanning();
  return (
    <li className={useGlowClass(task.id, 'subtask row')}>
      <TaskCheckbox task={task} disabled={isReadOnly} onTick={tick} />
      <button
        type="button"
        className={classes('subwork-name quiet-link truncate', closedClassOf(task))}
        onClick={() => onOpen(task.id)}
      >
        {task.name}
      </button>
      {isReadOnly ? (
        task.estimate_hour && formatHours(task.estimate_hour)
      ) : (
        <EstimateInput task={task} />
      )}
      {dialogs}
    </li>
  );
}

export function Subtasks({ parent, ...shared }: Shared & { parent: Task }): ReactNode {
  const tasks = useTaskActions();
  const list = useLiveList(
    tasksQuery({ project_id: parent.project_id, parent_id: parent.id }, useStudio().today),
  );

  return (
    <>
      <LoadedItems
        as="ul"
        label={t('Subtasks')}
        from={list}
        skeletonRows={parent.subtasks.length}
        skeletonHeight={30}
        empty={t("No sub-tasks. They share this task's assignee and due date.")}
      >
        {(task) => <SubtaskRow key={task.id} task={task} {...shared} />}
      </LoadedItems>
      {parent.total_subtasks_est > 0 && (
        <p className="muted small push-right">
          {t('{hours} in all', { hours: formatHours(parent.total_subtasks_est) })}
        </p>
      )}
      {!shared.isReadOnly && (
        <InlineAdd
          id={parent.id}
          label={t('Add subtask')}
          onAdd={(names, key) => tasks.addNamed(names, { parent_id: parent.id }, key)}
        />
      )}
    </>
  );
}
