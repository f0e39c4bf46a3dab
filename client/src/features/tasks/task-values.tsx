import { formatDay, weekOf } from '@contract/dates';
import { DELIVERABLE_MESSAGES } from '@contract/deliverables';
import { t, textOf } from '@contract/message-text';
import { PRIORITY_LABELS } from '@contract/priority';
import { TASK_LABEL_NAMES, TASK_MESSAGES, TASK_STATUS_LABELS } from '@contract/tasks';
import { REPEAT_VIEW } from '@/features/records/RepeatField';
import type { Project, Task } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import type { FormErrors } from '@/lib/forms/use-form';
import type { FieldViews } from '@/ui/ConflictDialog';
import { RichTextView } from '@/ui/rich-text/RichTextView';
import { workerNameIn } from '../projects/project-values';
import { GoalName } from '../week-goals/GoalName';
import { TagNames } from '../tags/TagsField';

export type TaskValues = Pick<
  Task,
  | 'name'
  | 'description'
  | 'status'
  | 'priority'
  | 'label'
  | 'member_ids'
  | 'deadline'
  | 'estimate_hour'
  | 'week_time_id'
  | 'week_goal_id'
  | 'is_deliverable'
  | 'repeat_frequency'
  | 'tag_ids'
>;

/** `task` is the one being edited, if it exists already. */
export function validateTask(
  values: TaskValues,
  project: Project,
  task?: Task,
): FormErrors<TaskValues> {
  const name = !values.name.trim() && TASK_MESSAGES.nameRequired;
  const needsValue = values.status === 'COMPLETED' && values.is_deliverable;
  const status = needsValue && !task?.deliverable.value && DELIVERABLE_MESSAGES.empty;
  if (task?.parent_id) return { name, status };

  const isPlanned = values.status !== 'BACKLOG' && values.status !== 'CANCELLED';
  return {
    name,
    status,
    member_ids:
      task && isPlanned && values.member_ids.length === 0 && TASK_MESSAGES.assigneeRequired,
    estimate_hour:
      values.estimate_hour !== null && values.estimate_hour <= 0 && TASK_MESSAGES.estimatePositive,
    week_time_id: isPlanned && !values.week_time_id && TASK_MESSAGES.weekRequired,
    week_goal_id:
      isPlanned &&
      project.management_type === 'GOAL' &&
      !values.week_goal_id &&
      TASK_MESSAGES.goalRequired,
  };
}

export function taskFieldViews(project: Project): FieldViews<TaskValues> {
  const nameOf = (id: string): string => workerNameIn(project, id);
  return {
    ...REPEAT_VIEW,
    name: [t('Name')],
    description: [t('Description'), (description = null) => <RichTextView value={description} />],
    status: [t('Status'), (status) => textOf(TASK_STATUS_LABELS[status])],
    priority: [t('Priority'), (priority) => textOf(PRIORITY_LABELS[priority])],
    label: [t('Label'), (label) => label && textOf(TASK_LABEL_NAMES[label])],
    is_deliverable: [t('Deliverable'), (isAsked) => isAsked && t('Asked for')],
    member_ids: [t('Assignee'), (ids) => ids.map(nameOf).join(', ')],
    tag_ids: [t('Tags'), (ids) => <TagNames ids={ids} />],
    deadline: [t('Due date'), (day) => day && formatDay(day)],
    estimate_hour: [t('Estimation'), (hours) => hours && formatHours(hours)],
    week_time_id: [t('Week'), (id) => id && weekOf(id).label],
    week_goal_id: [t('Goal'), (id) => id && <GoalName id={id} />],
  };
}
