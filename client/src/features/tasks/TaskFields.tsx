import type { ReactNode } from 'react';
import { mondayOf } from '@contract/dates';
import { t } from '@contract/message-text';
import {
  dueDateIn,
  isOverdue,
  isStatusInUse,
  TASK_STATUSES,
  type TaskStatus,
} from '@contract/tasks';
import { RepeatField } from '@/features/records/RepeatField';
import type { Task } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useStudio } from '@/lib/studio';
import { OverdueDate } from '@/ui/DueMark';
import { DateField } from '@/ui/fields/DateField';
import { Fact, Properties } from '@/ui/fields/Field';
import { clearable, MultiSelectField, SelectField } from '@/ui/fields/SelectField';
import { NumberField } from '@/ui/fields/TextField';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { statusOptions } from '@/ui/Status';
import { personOptions } from '../members/person-options';
import { useProject } from '../projects/project-context';
import { ProjectField } from '../projects/ProjectChoice';
import { GoalSelect } from '../week-goals/GoalSelect';
import { weekOptions } from '../weeks/week-options';
import { DeliverableFields } from './DeliverableFields';
import { LABEL_OPTIONS } from './label-options';
import type { TaskValues } from './task-values';
import type { PropertiesForm } from '@/lib/forms/use-instant-fields';
import { ReleaseFact } from '../records/RecordParts';
import { TagsField } from '../tags/TagsField';

interface TaskFieldsProps {
  form: PropertiesForm<TaskValues>;
  task?: Task;
  isReadOnly?: boolean;
  /** Takes over when a deliverable task is set to Completed. */
  onHandIn?: () => void;
}

export function TaskFields({ form, task, isReadOnly, onHandIn }: TaskFieldsProps): ReactNode {
  const { project, assignable, seesEstimates } = useProject();
  const { today } = useStudio();
  const { values } = form;
  const hasGoals = project.management_type === 'GOAL';
  const isLocked = isReadOnly || !!task?.parent_id;
  const mayBeUnplanned = values.status === 'BACKLOG';
  // A new task starts in the backlog only for want of a goal.
  const isShelvedByDefault = !task && mayBeUnplanned && !('status' in form.draft.edits);
  const extraStatuses = [...project.extra_statuses, ...(task ? [task.status] : [])];
  const week = values.week_time_id ?? mondayOf(today);

  const overdueMark = values.deadline && isOverdue(values, today) && (
    <OverdueDate day={values.deadline} />
  );
  const setStatus = (status: TaskStatus): void => {
    const isHandingIn = status === 'COMPLETED' && task?.status !== status && values.is_deliverable;
    if (isHandingIn && onHandIn) onHandIn();
    else form.set({ status });
  };

  // A due date that moved with the week in this form also moves back with it.
  const hasFollowed =
    task &&
    values.week_time_id &&
    values.deadline === dueDateIn(values.week_time_id, task.deadline);
  const chosenDeadline = hasFollowed ? task.deadline : values.deadline;

  return (
    <Properties isReadOnly={isReadOnly}>
      {!task && (
        <ProjectField
          onChange={() => form.revert('member_ids', 'week_goal_id', 'label', 'status', 'tag_ids')}
        />
      )}
      <SelectField
        label={t('Status')}
        options={statusOptions(
          TASK_STATUSES.filter((status) => isStatusInUse(status, extraStatuses)),
        )}
        {...form.field('status')}
        onChange={setStatus}
      />
      <MultiSelectField
        label={t('Assignee')}
        options={personOptions([...assignable, ...(task?.assignees ?? [])])}
        disabled={isLocked}
        {...form.field('member_ids')}
      />
      <SelectField label={t('Priority')} options={PRIORITY_OPTIONS} {...form.field('priority')} />
      <TagsField held={task?.tags} {...form.field('tag_ids')} />
      <DateField
        label={t('Due date')}
        min={(hasGoals && values.week_time_id) || undefined}
        display={overdueMark}
        disabled={isLocked}
        {...clearable(form.field('deadline'))}
      />
      {isLocked ? (
        seesEstimates && (
          <Fact label={t('Estimation')}>
            {values.estimate_hour && formatHours(values.estimate_hour)}
          </Fact>
        )
      ) : (
        <NumberField
          label={t('Estimation')}
          placeholder={t('Hours')}
          unit="h"
          {...(form.typedField ?? form.field)('estimate_hour')}
        />
      )}
      <SelectField
        label={t('Week')}
        options={weekOptions(project, {
          from: mondayOf(today),
          today,
          including: task?.week_time_id ?? values.week_time_id,
        })}
        disabled={isLocked}
        {...form.field('week_time_id')}
        onChange={(week_time_id) =>
          week_time_id !== values.week_time_id &&
          form.set({
            week_time_id,
            week_goal_id: null,
            deadline: dueDateIn(week_time_id, chosenDeadline),
          })
        }
        onClear={
          mayBeUnplanned ? () => form.set({ week_time_id: null, week_goal_id: null }) : undefined
        }
      />
      {hasGoals ? (
        <GoalSelect
          week={week}
          disabled={isLocked}
          {...form.field('week_goal_id')}
          onChange={(week_goal_id) =>
            form.set({
              week_goal_id,
              week_time_id: week,
              ...(isShelvedByDefault && { status: 'TO_DO' }),
            })
          }
          onClear={mayBeUnplanned ? () => form.set({ week_goal_id: null }) : undefined}
        />
      ) : (
        <SelectField label={t('Label')} options={LABEL_OPTIONS} {...form.field('label')} />
      )}
      {!task?.parent_id && (
        <RepeatField
          kind="task"
          isRepeated={task?.is_repeated}
          {...form.field('repeat_frequency')}
        />
      )}
      <DeliverableFields form={form} task={task} />
      <ReleaseFact item={task?.release_item} />
    </Properties>
  );
}
