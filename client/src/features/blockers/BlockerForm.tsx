import { BLOCKER_MESSAGES, BLOCKER_STATUS_LABELS } from '@contract/blockers';
import { formatDay } from '@contract/dates';
import { PRIORITY_LABELS } from '@contract/priority';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import type { Blocker } from '@/lib/api/types';
import type { Form, FormErrors } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import type { FieldViews } from '@/ui/ConflictDialog';
import { OverdueDate } from '@/ui/DueMark';
import { DateField } from '@/ui/fields/DateField';
import { Properties } from '@/ui/fields/Field';
import { AuthorFacts } from '@/ui/fields/PersonFact';
import { SelectField } from '@/ui/fields/SelectField';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { RichTextView } from '@/ui/rich-text/RichTextView';
import type { Tab } from '@/ui/Tabs';
import { ProjectField } from '../projects/ProjectChoice';
import { AnyGoalSelect } from '../week-goals/AnyGoalSelect';
import { GoalName } from '../week-goals/GoalName';
import { BLOCKER_STATUS_OPTIONS, isBlockerLate } from './blocker-icons';

export type BlockerValues = Pick<
  Blocker,
  'name' | 'priority' | 'status' | 'expected_solve_date' | 'week_goal_id'
> & { description: string | null };

export type BlockerTab = 'information' | 'steps';

export const validateBlocker = ({
  name,
  description,
}: BlockerValues): FormErrors<BlockerValues> => ({
  name: !name.trim() && BLOCKER_MESSAGES.nameRequired,
  description: !description && BLOCKER_MESSAGES.descriptionRequired,
});

export const BLOCKER_FIELD_VIEWS: FieldViews<BlockerValues> = {
  name: [t('Name')],
  description: [t('Description'), (description) => <RichTextView value={description} />],
  status: [t('Status'), (status) => textOf(BLOCKER_STATUS_LABELS[status])],
  priority: [t('Priority'), (priority) => textOf(PRIORITY_LABELS[priority])],
  expected_solve_date: [t('Due date'), formatDay],
  week_goal_id: [t('Goal'), (id) => id && <GoalName id={id} />],
};

export const blockerTabsOf = (blocker?: Blocker): Tab<BlockerTab>[] => [
  { value: 'information', label: t('Information') },
  {
    value: 'steps',
    label: t('Steps'),
    badge: blocker?.total_steps ? String(blocker.total_steps) : undefined,
    isDisabled: !blocker,
  },
];

interface BlockerPropertiesProps {
  form: Form<BlockerValues>;
  blocker?: Blocker;
  isReadOnly?: boolean;
}

export function BlockerProperties({
  form,
  blocker,
  isReadOnly,
}: BlockerPropertiesProps): ReactNode {
  const isLate = isBlockerLate(form.values, useStudio().today);
  return (
    <Properties isReadOnly={isReadOnly}>
      {blocker ? (
        <SelectField
          label={t('Status')}
          options={BLOCKER_STATUS_OPTIONS}
          {...form.field('status')}
        />
      ) : (
        <ProjectField onChange={() => form.revert('week_goal_id')} />
      )}
      <SelectField label={t('Priority')} options={PRIORITY_OPTIONS} {...form.field('priority')} />
      <DateField
        label={t('Due date')}
        display={isLate && <OverdueDate day={form.values.expected_solve_date} />}
        {...form.field('expected_solve_date')}
      />
      <AnyGoalSelect {...form.field('week_goal_id')} />
      {blocker && (
        <AuthorFacts verb="raised" by={blocker.created_by_info} at={blocker.created_at} />
      )}
    </Properties>
  );
}
