import { type Day, mondayOf } from '@contract/dates';
import { GOAL_MESSAGES } from '@contract/week-goals';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useForm } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { SelectField } from '@/ui/fields/SelectField';
import { FormModal } from '@/ui/Modal';
import { useProject } from '../projects/project-context';
import { weekOptions } from '../weeks/week-options';
import { GoalSelect } from './GoalSelect';

export interface GoalChoice {
  week_time_id: Day;
  week_goal_id: string;
}

interface GoalPickerProps {
  /** The week of the task's present goal, from which the choices start. */
  goalWeek: Day | null;
  /** The week to preselect instead of the current one, such as the one on screen. */
  preferredWeek?: Day;
  title?: string;
  onConfirm: (choice: GoalChoice) => void;
  onClose: () => void;
}

export default function GoalPickerModal({
  goalWeek,
  preferredWeek,
  title = t('Choose a goal'),
  onConfirm,
  onClose,
}: GoalPickerProps): ReactNode {
  const { project } = useProject();
  const { today } = useStudio();
  const thisWeek = mondayOf(today);
  const weeks = weekOptions(project, {
    from: goalWeek ?? thisWeek,
    today,
    including: preferredWeek,
  });
  const defaultWeek =
    (weeks.find(({ value }) => value === thisWeek) ?? weeks.at(-1))?.value ?? thisWeek;

  const form = useForm<{ week_time_id: Day; week_goal_id: string | null }>({
    record: { week_time_id: preferredWeek ?? defaultWeek, week_goal_id: null },
    validate: ({ week_goal_id }) => ({ week_goal_id: !week_goal_id && GOAL_MESSAGES.goalEmpty }),
    submit: ({ values: { week_time_id, week_goal_id } }) => {
      if (week_goal_id) onConfirm({ week_time_id, week_goal_id });
      onClose();
      return Promise.resolve();
    },
  });

  return (
    <FormModal title={title} form={form} onClose={onClose}>
      <SelectField
        label={t('Week')}
        options={weeks}
        value={form.values.week_time_id}
        onChange={(week_time_id) => form.set({ week_time_id, week_goal_id: null })}
      />
      <GoalSelect week={form.values.week_time_id} {...form.field('week_goal_id')} />
    </FormModal>
  );
}
