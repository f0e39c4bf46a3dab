import type { Day } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { GOAL_MESSAGES, type GoalType } from '@contract/week-goals';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Project, Schemas } from '@/lib/api/types';
import type { Form, FormErrors } from '@/lib/forms/use-form';
import { DateField } from '@/ui/fields/DateField';
import { clearable, SelectField } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import type { Option } from '@/ui/Option';
import { type Tab, Tabs } from '@/ui/Tabs';
import { useProject } from '../projects/project-context';
import { GOAL_TYPE_OPTIONS } from '../week-goals/goal-options';
import { GoalSelect } from '../week-goals/GoalSelect';

/** Where a task is to go: the form that moving one and converting a bug share. */
export interface PlanValues {
  week: Day;
  target: 'existing' | 'new';
  goalId: string | null;
  goalName: string;
  goalType: GoalType | null;
  due: Day | null;
}

const TARGETS: Tab<PlanValues['target']>[] = [
  { value: 'existing', label: t('Existing goal') },
  { value: 'new', label: t('New goal') },
];

export const blankPlan = (week: Day, due: Day): PlanValues => ({
  week,
  due,
  target: 'existing',
  goalId: null,
  goalName: '',
  goalType: null,
});

export function validatePlan(
  { target, goalId, goalName, goalType }: PlanValues,
  project: Project,
): FormErrors<PlanValues> {
  return {
    goalId:
      project.management_type === 'GOAL' &&
      target === 'existing' &&
      !goalId &&
      GOAL_MESSAGES.goalEmpty,
    goalName: target === 'new' && !goalName.trim() && GOAL_MESSAGES.nameEmpty,
    goalType: target === 'new' && !goalType && GOAL_MESSAGES.typeEmpty,
  };
}

export function moveOf({
  week,
  target,
  goalId,
  goalName,
  goalType,
  due,
}: PlanValues): Schemas['TaskMove'] {
  const goal =
    target === 'new' && goalType
      ? { new_goal: { name: goalName, type: goalType } }
      : { week_goal_id: goalId };
  return { ...goal, week_time_id: week, deadline: due };
}

interface PlanFieldsProps {
  form: Form<PlanValues>;
  weeks: Option[];
  dueIn: (week: Day) => Day;
  earliestDue?: Day;
  exceptGoalId?: string | null;
}

export function PlanFields({
  form,
  weeks,
  dueIn,
  earliestDue,
  exceptGoalId,
}: PlanFieldsProps): ReactNode {
  const hasGoals = useProject().project.management_type === 'GOAL';
  const { week, target } = form.values;
  return (
    <>
      <SelectField
        label={t('Week')}
        options={weeks}
        value={week}
        onChange={(next) => form.set({ week: next, goalId: null, due: dueIn(next) })}
      />
      {hasGoals && (
        <div className="row">
          <Tabs
            label={t('Goal to join')}
            variant="segments"
            tabs={TARGETS}
            {...form.field('target')}
          />
        </div>
      )}
      {hasGoals && target === 'existing' && (
        <GoalSelect week={week} exceptId={exceptGoalId} {...form.field('goalId')} />
      )}
      {target === 'new' && (
        <>
          <TextField
            label={t('Goal name')}
            maxLength={LIMITS.derivedGoalName}
            {...form.field('goalName')}
          />
          <SelectField
            label={t('Goal type')}
            placeholder={t('Choose a type')}
            options={GOAL_TYPE_OPTIONS}
            {...form.field('goalType')}
          />
        </>
      )}
      <DateField label={t('Due date')} min={earliestDue} {...clearable(form.field('due'))} />
    </>
  );
}
