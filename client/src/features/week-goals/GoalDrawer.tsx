import { formatInstant } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { Ellipsis, Link2, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Goal } from '@/lib/api/types';
import { copyLink } from '@/lib/clipboard';
import { countOf } from '@/lib/format';
import { useForm } from '@/lib/forms/use-form';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { PersonName } from '@/ui/Avatar';
import { IconButton } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { Fact, Properties } from '@/ui/fields/Field';
import { TitleField } from '@/ui/fields/TextField';
import { Menu, MenuItem } from '@/ui/Menu';
import { RichTextField } from '@/ui/rich-text/RichTextField';
import { Notice } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { useProject } from '../projects/project-context';
import { useGoalActions } from './goal-actions';
import { GoalIcon } from './goal-options';
import { GOAL_FIELD_VIEWS, GoalFields, type GoalValues, validateGoal } from './GoalFields';

interface GoalDrawerProps {
  goal: Goal;
  isGone: boolean;
  /** The Tasks tab, which the tasks feature draws. */
  tasks: ReactNode;
  onClose: () => void;
}

export function GoalDrawer({ goal, isGone, tasks, onClose }: GoalDrawerProps): ReactNode {
  const isReadOnly = !useProject().canWork || isGone;
  const { settings } = useStudio();
  const goals = useGoalActions();
  const [tab, setTab] = useState<'tasks' | 'description'>('tasks');

  const form = useForm<GoalValues>({
    record: goal,
    draftKey: `goal:${goal.id}`,
    validate: validateGoal,
    submit: async ({ changes, expected }) => {
      const saved = await goals.update(goal, { ...changes, expected });
      toast(`${saved.name} has been updated.`);
      return saved;
    },
  });

  const remove = async (): Promise<void> => {
    const withTasks = goal.total_tasks > 0 ? `, or its ${countOf(goal.total_tasks, 'task')}` : '';
    if (
      !(await confirmDeletion(
        'goal',
        `The system will no longer contain this goal's data${withTasks}.`,
      ))
    )
      return;
    form.discard();
    onClose();
    await goals.remove(goal);
    toast(`${goal.name} has been deleted.`);
  };

  return (
    <Drawer
      label={`Goal: ${goal.name}`}
      form={form}
      isReadOnly={isReadOnly}
      onClose={onClose}
      heading={
        <h2 className="row">
          <GoalIcon /> Weekly goal
        </h2>
      }
      actions={
        <>
          <IconButton
            icon={Link2}
            label="Copy link"
            onClick={() => void copyLink(paths.goal(goal.project_id, goal.id), 'goal')}
          />
          {!isReadOnly && (
            <Menu trigger={<IconButton icon={Ellipsis} label="More actions" />}>
              <MenuItem icon={Trash2} isDanger onSelect={() => void remove().catch(toastError)}>
                Remove goal
              </MenuItem>
            </Menu>
          )}
        </>
      }
      title={
        <>
          {isGone && <Notice>Someone has deleted this goal.</Notice>}
          <TitleField
            label="Goal name"
            isReadOnly={isReadOnly}
            maxLength={goal.name.length > LIMITS.name ? LIMITS.derivedGoalName : LIMITS.name}
            {...form.field('name')}
          />
        </>
      }
      properties={
        <Properties>
          <h3 className="visually-hidden">Information</h3>
          <GoalFields form={form} week={goal.week_time_id} disabled={isReadOnly} />
          <Fact label="Created by">
            <PersonName person={goal.created_by_info} />
          </Fact>
          <Fact label="Created">{formatInstant(goal.created_at, settings.time_zone)}</Fact>
        </Properties>
      }
    >
      <Tabs
        label="Goal"
        value={tab}
        onChange={setTab}
        tabs={[
          { value: 'tasks', label: 'Tasks', badge: `${goal.completed_tasks}/${goal.total_tasks}` },
          { value: 'description', label: 'Description' },
        ]}
      />
      {tab === 'tasks' ? (
        !isGone && tasks
      ) : (
        <RichTextField label="Description" isReadOnly={isReadOnly} {...form.field('description')} />
      )}
      <ConflictDialog form={form} views={GOAL_FIELD_VIEWS} />
    </Drawer>
  );
}
