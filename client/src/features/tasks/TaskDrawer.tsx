import { useAtomValue } from 'jotai';
import { ArrowRightLeft, BugIcon, Check, CornerLeftUp, FolderInput } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t, textOf } from '@contract/message-text';
import { whyNotABug } from '@contract/tasks';
import type { Bug, Task } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import type { Draft } from '@/lib/forms/draft';
import { editsOf } from '@/lib/forms/edits-of';
import { type Control, useForm } from '@/lib/forms/use-form';
import { liveStatusAtom } from '@/lib/live/LiveProvider';
import { mergeRichText } from '@/lib/merge/merge-text';
import { Slot } from '@/lib/registry/Slot';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { leaveForm } from '@/ui/form-guard';
import { MenuItem } from '@/ui/Menu';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Loaded, Skeleton } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { Comments } from '../comments/Comments';
import { UnconfirmedNotice } from '../confirmations/UnconfirmedNotice';
import { HistoryButton } from '../history/HistoryButton';
import { useProject } from '../projects/project-context';
import { taskDraftOf, useConvertedDraft, useHasDraft } from '../records/converted-drafts';
import { RecordDrawer } from '../records/RecordDrawer';
import { useDrawerTab } from '../records/use-drawer-tab';
import { DrawerSkeleton } from '../records/RedirectToRecord';
import { type RecordDrawerProps, withRecord } from '../records/with-record';
import { ClientFeedback } from './ClientFeedback';
import { MoveTaskModal } from './MoveTaskModal';
import { taskQuery } from './queries';
import { Subtasks } from './Subtasks';
import { useTaskActions } from './task-actions';
import { isSaved } from './optimistic-task';
import { taskFieldViews, type TaskValues, validateTask } from './task-values';
import { TaskFields } from './TaskFields';
import { subtaskCountOf } from './TaskMarks';
import { usePlanning } from './use-planning';
import './TaskDrawer.css';
import { DrawerCommands } from '../records/DrawerCommands';
import { Relations } from '../relations/Relations';
import { useTaskCardActions } from './use-task-card-actions';
import { withDueDate, useTaskProperties } from './use-task-properties';

/** Completing a task depends on these, so their unsaved values are saved with it. */
const DECIDING_FIELDS = [
  'status',
  'is_deliverable',
  'week_time_id',
  'week_goal_id',
  'deadline',
] as const;

interface DescriptionProps extends Control<string | null | undefined> {
  task: RecordDrawerProps<Task>;
  isReadOnly: boolean;
}

/** The drawer opens on a card, which has no description. */
function Description({
  task: { record, isGone, reading },
  value = null,
  ...field
}: DescriptionProps): ReactNode {
  const isOffline = useAtomValue(liveStatusAtom) === 'offline';
  const editor = <RichTextField label={t('Description')} value={value} {...field} />;
  if (record.description !== undefined || isGone || !reading) return editor;
  if (isOffline) return <p className="muted">{t('The description loads once you are online.')}</p>;
  return (
    <Loaded from={{ ...reading, data: undefined }} skeleton={<Skeleton rows={3} height={16} />}>
      {() => null}
    </Loaded>
  );
}

function TaskDrawer(opened: RecordDrawerProps<Task>): ReactNode {
  const { record: task, isGone, onClose } = opened;
  const { project, canWork } = useProject();
  const drawers = useDrawers();
  const tasks = useTaskActions();
  const planning = usePlanning();
  const [tab, setTab] = useDrawerTab(['description', 'subtasks']);
  const [modal, setModal] = useState<'move' | 'convert'>();
  const isReadOnly = !canWork || isGone;

  useConvertedDraft(`bug:${task.id}`, `task:${task.id}`, (draft: Draft<Bug>) =>
    taskDraftOf(draft, task),
  );
  const form = useForm<TaskValues>({
    record: task,
    draftKey: `task:${task.id}`,
    isLocked: isReadOnly && !isGone,
    merge: { description: mergeRichText },
    validate: (values) => validateTask(values, project, task),
    submit: async ({ values, changes, expected }) => {
      const saved = await tasks.update(task, withDueDate(changes, values), { expected });
      toast(t('Task has been updated'));
      return saved;
    },
  });

  const properties = useTaskProperties(form, task);

  const isCompleted = task.status === 'COMPLETED' && form.values.status === 'COMPLETED';

  const open = (id: string): void => void leaveForm(form, () => drawers.open('task', id));

  const toggleCompleted = (): void => {
    if (task.status === 'COMPLETED' && !isCompleted) return form.revert('status');
    const { edits, seen } = editsOf(form, task, DECIDING_FIELDS);
    planning.update(
      task,
      { ...edits, status: isCompleted ? 'IN_PROGRESS' : 'COMPLETED' },
      { seen, onSend: (saving) => form.handOver(DECIDING_FIELDS, saving) },
    );
  };

  const settleMovedEdits = (moved: Task): void => {
    form.revert('week_time_id', 'week_goal_id', 'deadline');
    // Moving a task takes it out of the backlog.
    form.rebase(task, { status: moved.status });
  };

  const startConverting = (): void => {
    const obstacle = whyNotABug(task);
    if (obstacle) toast(textOf(obstacle), 'error');
    else void leaveForm(form, () => setModal('convert'));
  };

  const leaveRemoved = (): void =>
    task.parent_id ? drawers.open('task', task.parent_id, { replace: true }) : onClose();

  // What was typed stays as a draft, for the task in its new project or when it is restored.
  const card = useTaskCardActions(undefined, leaveRemoved);

  const heading = (
    <>
      {!isReadOnly && (
        <Button icon={Check} data-done={isCompleted} onClick={toggleCompleted}>
          {isCompleted ? t('Completed') : t('Mark as complete')}
        </Button>
      )}
      <span className="truncate muted wide-only">{task.prefix_code}</span>
    </>
  );

  const menuItems = (
    <>
      <MenuItem icon={ArrowRightLeft} onSelect={() => setModal('move')}>
        {t('Move task')}
      </MenuItem>
      <MenuItem icon={FolderInput} onSelect={() => card.moveToProject(task)}>
        {t('Move to another project')}
      </MenuItem>
      <MenuItem icon={BugIcon} onSelect={startConverting}>
        {t('Convert to bug')}
      </MenuItem>
    </>
  );

  const { parent } = task;
  const aboveTitle = (
    <>
      {parent && (
        <button type="button" className="parent-link" onClick={() => open(parent.id)}>
          <Chip tone="brand" icon={CornerLeftUp}>
            {t('Subtask of {code} {name}', { code: parent.prefix_code, name: parent.name })}
          </Chip>
        </button>
      )}
      <span className="narrow-only muted small">{task.prefix_code}</span>
    </>
  );

  return (
    <RecordDrawer
      {...opened}
      kind="task"

      views={taskFieldViews(project)}
      label={`${task.prefix_code} ${task.name}`}
      form={form}
      isReadOnly={isReadOnly}

      heading={heading}
      properties={
        <TaskFields
          form={properties}
          task={task}
          isReadOnly={isReadOnly}
          onHandIn={toggleCompleted}
        />
      }
      title={{ field: 'name', label: t('Task name') }}
      aboveTitle={aboveTitle}
      actions={
        !isGone &&
        isSaved(task) && (
          <HistoryButton
            kind="task"
            record={task}
            form={!isReadOnly && task.description !== undefined && form}
          />
        )
      }
      menuItems={!task.parent_id && menuItems}
      removal={{
        label: t('Remove task'),
        along:
          task.subtasks.length > 0 &&
          t('{count, plural, one {# sub-task} other {# sub-tasks}}', {
            count: task.subtasks.length,
          }),
        onLeave: leaveRemoved,
        remove: () => tasks.remove(task),
      }}
    >
      <ClientFeedback task={task} />
      {!parent && !isGone && isSaved(task) && <UnconfirmedNotice record={task} />}
      {!parent && (
        <Tabs
          label={t('Task')}
          value={tab}
          onChange={setTab}
          tabs={[
            { value: 'description', label: t('Description') },
            { value: 'subtasks', label: t('Subtasks'), badge: subtaskCountOf(task) },
          ]}
        />
      )}
      {parent || tab === 'description' ? (
        <Description task={opened} isReadOnly={isReadOnly} {...form.field('description')} />
      ) : (
        <Subtasks parent={task} isReadOnly={isReadOnly} onOpen={open} />
      )}
      {!isGone && isSaved(task) && <Slot name="work-drawer" record={task} />}
      {!isGone && isSaved(task) && <Relations record={task} />}
      {!isGone && isSaved(task) && <Comments type="TASK" id={task.id} />}

      {planning.dialogs}
      {!isReadOnly && isSaved(task) && (
        <DrawerCommands kind="task" record={task} actions={card.actions} />
      )}
      {card.dialogs}
      {modal === 'convert' && (
        <Slot name="convert-task" task={task} onClose={() => setModal(undefined)} />
      )}
      {modal === 'move' && (
        <MoveTaskModal
          task={task}
          onMoved={settleMovedEdits}
          onUndone={form.rebase}
          onClose={() => setModal(undefined)}
        />
      )}
    </RecordDrawer>
  );
}

/** A draft from when it was a bug is converted as the drawer opens, and that takes the description. */
function TaskDrawerWhenReady(opened: RecordDrawerProps<Task>): ReactNode {
  const { record, isGone, reading } = opened;
  const mustWait = useHasDraft(`bug:${record.id}`) && record.description === undefined && !isGone;
  return mustWait ? <DrawerSkeleton from={reading} /> : <TaskDrawer {...opened} />;
}

export default withRecord(taskQuery, TaskDrawerWhenReady);
