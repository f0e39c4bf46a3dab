import { formatDay, mondayOf } from '@contract/dates';
import { isOverdue, isStatusInUse, TASK_STATUSES } from '@contract/tasks';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import type { Form } from '@/lib/forms/use-form';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';
import { DateField } from '@/ui/fields/DateField';
import { Fact, Properties } from '@/ui/fields/Field';
import { clearable, MultiSelectField, SelectField } from '@/ui/fields/SelectField';
import { NumberField } from '@/ui/fields/TextField';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { statusOptions } from '@/ui/Status';
import { personOptions } from '../members/person-options';
import { useProject } from '../projects/project-context';
import { GoalSelect } from '../week-goals/GoalSelect';
import { weekOptions } from '../weeks/week-options';
import { LABEL_OPTIONS, type TaskValues } from './task-values';

interface TaskFieldsProps {
  form: Form<TaskValues>;
  task?: Task;
  isReadOnly?: boolean;
}

export function TaskFields({ form, task, isReadOnly }: TaskFieldsProps): ReactNode {
  const { project, workers } = useProject();
  const { today } = useStudio();
  const { values } = form;
  const hasGoals = project.management_type === 'GOAL';
  const isLocked = isReadOnly || !!task?.parent_id;
  const mayBeUnplanned = values.status === 'BACKLOG';
  const extraStatuses = [...project.extra_statuses, ...(task ? [task.status] : [])];
  const week = values.week_time_id ?? mondayOf(today);

  const overdueMark = values.deadline && isOverdue(values, today) && (
    <Chip tone="danger" icon={TriangleAlert} title="Overdue">
      {formatDay(values.deadline)}
    </Chip>
  );

  return (
    <Properties>
      <SelectField
        label="Status"
        options={statusOptions(
          TASK_STATUSES.filter((status) => isStatusInUse(status, extraStatuses)),
        )}
        disabled={isReadOnly}
        {...form.field('status')}
      />
      <MultiSelectField
        label="Assignee"
        options={personOptions([...workers, ...(task?.assignees ?? [])])}
        disabled={isLocked}
        {...form.field('member_ids')}
      />
      <SelectField
        label="Priority"
        options={PRIORITY_OPTIONS}
        disabled={isReadOnly}
        {...form.field('priority')}
      />
      <DateField
        label="Due date"
        min={(hasGoals && values.week_time_id) || undefined}
        display={overdueMark}
        disabled={isLocked}
        {...clearable(form.field('deadline'))}
      />
      {isLocked ? (
        <Fact label="Estimation">{values.estimate_hour && formatHours(values.estimate_hour)}</Fact>
      ) : (
        <NumberField
          label="Estimation"
          placeholder="Hours"
          unit="h"
          {...form.field('estimate_hour')}
        />
      )}
      <SelectField
        label="Week"
        options={weekOptions(project, {
          from: mondayOf(today),
          today,
          including: task?.week_time_id ?? values.week_time_id,
        })}
        disabled={isLocked}
        {...form.field('week_time_id')}
        onChange={(week_time_id) =>
          week_time_id !== values.week_time_id && form.set({ week_time_id, week_goal_id: null })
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
          onChange={(week_goal_id) => form.set({ week_goal_id, week_time_id: week })}
          onClear={mayBeUnplanned ? () => form.set({ week_goal_id: null }) : undefined}
        />
      ) : (
        <SelectField
          label="Label"
          options={LABEL_OPTIONS}
          disabled={isReadOnly}
          {...form.field('label')}
        />
      )}
    </Properties>
  );
}
