import type { ReactNode } from 'react';
import { type Day, weekOf } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { PRIORITY_LABELS } from '@contract/priority';
import { TASK_STATUS_LABELS } from '@contract/tasks';
import { GOAL_MESSAGES, GOAL_STATUSES, GOAL_TYPE_LABELS } from '@contract/week-goals';
import { REPEAT_VIEW, RepeatField } from '@/features/records/RepeatField';
import type { Goal } from '@/lib/api/types';
import type { Form, FormErrors } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import type { FieldViews } from '@/ui/ConflictDialog';
import { SelectField } from '@/ui/fields/SelectField';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { RichTextView } from '@/ui/rich-text/RichTextView';
import { statusOptions } from '@/ui/Status';
import { MilestoneName, MilestoneSelect } from '../milestones/MilestoneSelect';
import { useProject } from '../projects/project-context';
import { weekOptions } from '../weeks/week-options';
import { GOAL_TYPE_OPTIONS } from './goal-options';

export type GoalValues = Pick<
  Goal,
  | 'name'
  | 'description'
  | 'type'
  | 'status'
  | 'priority'
  | 'week_time_id'
  | 'milestone_id'
  | 'repeat_frequency'
>;

export const validateGoal = ({ name }: GoalValues): FormErrors<GoalValues> => ({
  name: !name.trim() && GOAL_MESSAGES.required,
});

export const GOAL_FIELD_VIEWS: FieldViews<GoalValues> = {
  ...REPEAT_VIEW,
  name: [t('Name')],
  description: [t('Description'), (description) => <RichTextView value={description} />],
  type: [t('Type'), (type) => textOf(GOAL_TYPE_LABELS[type])],
  status: [t('Status'), (status) => textOf(TASK_STATUS_LABELS[status])],
  priority: [t('Priority'), (priority) => textOf(PRIORITY_LABELS[priority])],
  week_time_id: [t('Week'), (id) => weekOf(id).label],
  milestone_id: [t('Milestone'), (id) => id && <MilestoneName id={id} />],
};

interface GoalFieldsProps {
  form: Form<GoalValues>;
  /** The week that the goal is in, from which the choices start if it is not still to come. */
  week: Day;
  isRepeated?: boolean;
}

export function GoalFields({ form, week, isRepeated }: GoalFieldsProps): ReactNode {
  const { project } = useProject();
  const { today } = useStudio();

  return (
    <>
      <SelectField
        label={t('Status')}
        options={statusOptions(GOAL_STATUSES)}
        {...form.field('status')}
      />
      <SelectField label={t('Type')} options={GOAL_TYPE_OPTIONS} {...form.field('type')} />
      <SelectField label={t('Priority')} options={PRIORITY_OPTIONS} {...form.field('priority')} />
      <SelectField
        label={t('Week')}
        options={weekOptions(project, { from: week, today, including: form.values.week_time_id })}
        {...form.field('week_time_id')}
      />
      <MilestoneSelect {...form.field('milestone_id')} />
      <RepeatField kind="goal" isRepeated={isRepeated} {...form.field('repeat_frequency')} />
    </>
  );
}
