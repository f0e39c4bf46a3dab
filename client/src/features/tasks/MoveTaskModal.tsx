import { type Day, mondayOf, shiftWeek } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { defaultMoveDeadline } from '@contract/tasks';
import { GOAL_MESSAGES, type GoalType } from '@contract/week-goals';
import type { ReactNode } from 'react';
import type { Task } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { DateField } from '@/ui/fields/DateField';
import { clearable, SelectField } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import { FormModal } from '@/ui/Modal';
import { Tabs } from '@/ui/Tabs';
import { useProject } from '../projects/project-context';
import { GOAL_TYPE_OPTIONS } from '../week-goals/goal-options';
import { GoalSelect } from '../week-goals/GoalSelect';
import { weekOptions } from '../weeks/week-options';
import { useTaskActions } from './task-actions';

interface Values {
  week: Day;
  target: 'existing' | 'new';
  goalId: string | null;
  goalName: string;
  goalType: GoalType | null;
  due: Day | null;
}

const TARGETS = [
  { value: 'existing', label: 'Existing goal' },
  { value: 'new', label: 'New goal' },
] as const;

interface MoveTaskProps {
  task: Task;
  onMoved: () => void;
  onClose: () => void;
}

export function MoveTaskModal({ task, onMoved, onClose }: MoveTaskProps): ReactNode {
  const { project } = useProject();
  const { today } = useStudio();
  const tasks = useTaskActions();
  const hasGoals = project.management_type === 'GOAL';
  const thisWeek = mondayOf(today);
  const likelyWeek =
    !hasGoals && task.week_time_id === thisWeek ? shiftWeek(thisWeek, 1) : thisWeek;

  const form = useForm<Values>({
    record: {
      week: likelyWeek,
      target: 'existing',
      goalId: null,
      goalName: '',
      goalType: null,
      due: defaultMoveDeadline(likelyWeek, today),
    },
    validate: ({ target, goalId, goalName, goalType }) => ({
      goalId: hasGoals && target === 'existing' && !goalId && GOAL_MESSAGES.goalEmpty,
      goalName: target === 'new' && !goalName.trim() && GOAL_MESSAGES.nameEmpty,
      goalType: target === 'new' && !goalType && GOAL_MESSAGES.typeEmpty,
    }),
    submit: async ({
      values: { week, target, goalId, goalName, goalType, due },
      idempotencyKey,
    }) => {
      const goal =
        target === 'new' && goalType
          ? { new_goal: { name: goalName, type: goalType } }
          : { week_goal_id: goalId };
      const expected = {
        week_time_id: task.week_time_id,
        week_goal_id: task.week_goal_id,
        deadline: task.deadline,
      };
      await tasks
        .move(task, { ...goal, week_time_id: week, deadline: due, expected }, idempotencyKey)
        .catch((error: unknown) => {
          toast('Fail to move task', 'error');
          throw error;
        });
      toast('Move task successfully!');
      onMoved();
      onClose();
    },
  });
  const { week, target } = form.values;

  return (
    <FormModal title="Move task" confirmLabel="Move" form={form} onClose={onClose}>
      <SelectField
        label="Week"
        options={weekOptions(project, { from: thisWeek, today, ahead: 1 })}
        value={week}
        onChange={(next) =>
          form.set({ week: next, goalId: null, due: defaultMoveDeadline(next, today) })
        }
      />
      {hasGoals && (
        <div className="row">
          <Tabs
            label="Goal to move to"
            variant="segments"
            tabs={[...TARGETS]}
            {...form.field('target')}
          />
        </div>
      )}
      {hasGoals && target === 'existing' && (
        <GoalSelect week={week} exceptId={task.week_goal_id} {...form.field('goalId')} />
      )}
      {target === 'new' && (
        <>
          <TextField
            label="Goal name"
            maxLength={LIMITS.derivedGoalName}
            {...form.field('goalName')}
          />
          <SelectField
            label="Goal type"
            placeholder="Choose a type"
            options={GOAL_TYPE_OPTIONS}
            {...form.field('goalType')}
          />
        </>
      )}
      <DateField
        label="Due date"
        min={hasGoals ? week : undefined}
        {...clearable(form.field('due'))}
      />
    </FormModal>
  );
}
