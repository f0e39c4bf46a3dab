import { LIMITS } from '@contract/limits';
import { ArrowRightLeft, Check, CornerLeftUp, Ellipsis, Link2, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Task } from '@/lib/api/types';
import { copyLink } from '@/lib/clipboard';
import { countOf } from '@/lib/format';
import { useForm } from '@/lib/forms/use-form';
import { paths } from '@/lib/paths';
import { toast, toastError } from '@/lib/toasts';
import { useUrlState } from '@/lib/url-state';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { confirmDeletion } from '@/ui/Confirmation';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { leaveForm } from '@/ui/form-guard';
import { Menu, MenuItem } from '@/ui/Menu';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Notice } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { useProject } from '../projects/project-context';
import { History } from './History';
import { MoveTaskModal } from './MoveTaskModal';
import { Subtasks } from './Subtasks';
import { useTaskActions } from './task-actions';
import { isSaved } from './task-guess';
import { taskFieldViews, type TaskValues, validateTask } from './task-values';
import { TaskFields } from './TaskFields';
import { subtaskCountOf } from './TaskMarks';
import { usePlanning } from './use-planning';
import './TaskDrawer.css';

interface TaskDrawerProps {
  task: Task;
  isGone: boolean;
  onClose: () => void;
}

export function TaskDrawer({ task, isGone, onClose }: TaskDrawerProps): ReactNode {
  const { project, canWork } = useProject();
  const url = useUrlState();
  const tasks = useTaskActions();
  const planning = usePlanning();
  const [tab, setTab] = useState<'description' | 'subtasks'>('description');
  const [isMoving, setIsMoving] = useState(false);
  const isReadOnly = !canWork || isGone;
  const isCompleted = task.status === 'COMPLETED';

  const form = useForm<TaskValues>({
    record: task,
    draftKey: `task:${task.id}`,
    validate: (values) => validateTask(values, project, task),
    submit: async ({ changes, expected }) => {
      const saved = await tasks.update(task, changes, { expected });
      toast('Task has been updated');
      return saved;
    },
  });

  const open = (id: string): void => void leaveForm(form, () => url.go(paths.task(project.id, id)));

  const toggleCompleted = (): void => {
    form.revert('status');
    planning.update(task, { status: isCompleted ? 'IN_PROGRESS' : 'COMPLETED' });
  };

  const remove = async (): Promise<void> => {
    const withSubtasks =
      task.subtasks.length > 0 ? `, or its ${countOf(task.subtasks.length, 'sub-task')}` : '';
    if (
      !(await confirmDeletion(
        'task',
        `The system will no longer contain this task's data${withSubtasks}.`,
      ))
    )
      return;
    form.discard();
    if (task.parent_id) url.go(paths.task(project.id, task.parent_id), { replace: true });
    else onClose();
    await tasks.remove(task);
    toast(`${task.name} has been deleted.`);
  };

  const heading = (
    <>
      {!isReadOnly && (
        <Button
          icon={Check}
          className="complete-toggle"
          data-completed={isCompleted}
          onClick={toggleCompleted}
        >
          {isCompleted ? 'Completed' : 'Mark as complete'}
        </Button>
      )}
      <span className="truncate muted">{task.prefix_code}</span>
    </>
  );

  const actions = (
    <>
      <IconButton
        icon={Link2}
        label="Copy link"
        onClick={() => void copyLink(paths.task(project.id, task.id), 'task')}
      />
      {!isReadOnly && (
        <Menu trigger={<IconButton icon={Ellipsis} label="More actions" />}>
          {!task.parent_id && (
            <MenuItem icon={ArrowRightLeft} onSelect={() => setIsMoving(true)}>
              Move task
            </MenuItem>
          )}
          <MenuItem icon={Trash2} isDanger onSelect={() => void remove().catch(toastError)}>
            Remove task
          </MenuItem>
        </Menu>
      )}
    </>
  );

  const { parent } = task;
  const title = (
    <>
      {isGone && <Notice>Someone has deleted this task.</Notice>}
      {parent && (
        <button type="button" className="parent-link" onClick={() => open(parent.id)}>
          <Chip tone="brand" icon={CornerLeftUp}>
            Subtask of {parent.prefix_code} {parent.name}
          </Chip>
        </button>
      )}
      <TitleField
        label="Task name"
        maxLength={LIMITS.name}
        isReadOnly={isReadOnly}
        {...form.field('name')}
      />
    </>
  );

  return (
    <Drawer
      label={`${task.prefix_code} ${task.name}`}
      form={form}
      isReadOnly={isReadOnly}
      onClose={onClose}
      heading={heading}
      actions={actions}
      title={title}
      properties={<TaskFields form={form} task={task} isReadOnly={isReadOnly} />}
    >
      {!parent && (
        <Tabs
          label="Task"
          value={tab}
          onChange={setTab}
          tabs={[
            { value: 'description', label: 'Description' },
            { value: 'subtasks', label: 'Subtasks', badge: subtaskCountOf(task) },
          ]}
        />
      )}
      {tab === 'description' ? (
        <RichTextField label="Description" isReadOnly={isReadOnly} {...form.field('description')} />
      ) : (
        <Subtasks parent={task} isReadOnly={isReadOnly} onOpen={open} />
      )}
      {!isGone && isSaved(task) && <History task={task} />}

      <ConflictDialog form={form} views={taskFieldViews(project)} />
      {planning.goalPicker}
      {isMoving && (
        <MoveTaskModal
          task={task}
          onMoved={() => form.revert('week_time_id', 'week_goal_id', 'deadline')}
          onClose={() => setIsMoving(false)}
        />
      )}
    </Drawer>
  );
}
