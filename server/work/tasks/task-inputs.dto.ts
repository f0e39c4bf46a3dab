import { OmitType, PickType } from '@nestjs/swagger';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PRIORITIES, type Priority } from '../../contract/priority';
import { PROJECT_STATUSES, type ProjectStatus } from '../../contract/projects';
import {
  TASK_LABELS,
  TASK_MESSAGES,
  TASK_PROGRESS_FILTERS,
  TASK_STATUSES,
  type TaskFilter,
  type TaskLabel,
  type TaskProgressFilter,
  type TaskStatus,
} from '../../contract/tasks';
import { EditOf, Undoable } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  EnumField,
  EnumsField,
  IdField,
  IdsField,
  NumberField,
  ObjectField,
  ObjectsField,
  RichTextField,
  TextField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { Repeats } from '../week-goals/series';
import { RecordIdField } from '../../platform/http/record-codes';
import { WorkFilterQuery } from '../filters/work-filter.dto';
import { TagIdsField } from '../tags/tags.dto';

export class DeliverableInput {
  @TextField({ max: LIMITS.name, nullable: true })
  name?: string | null;

  @TextField({
    max: LIMITS.longText,
    multiline: true,
    nullable: true,
    label: 'Deliverable',
    description: "A link, an upload's `url`, or text.",
  })
  value?: string | null;
}

export class CreateTask extends Repeats {
  @IdField({ optional: true, description: 'Lets a client show the task before the answer comes.' })
  id?: string;

  @IdField()
  project_id!: string;

  @TextField({ max: LIMITS.name })
  name!: string;

  @RichTextField()
  description?: string | null;

  @EnumField(TASK_STATUSES, { optional: true })
  status?: TaskStatus;

  @EnumField(PRIORITIES, { optional: true })
  priority?: Priority;

  @EnumField(TASK_LABELS, { nullable: true, description: 'For projects managed by tasks.' })
  label?: TaskLabel | null;

  @WeekField({ nullable: true, description: "The goal's week, if there is a goal." })
  week_time_id?: Day | null;

  @IdField({ nullable: true })
  week_goal_id?: string | null;

  @RecordIdField({ nullable: true })
  parent_id?: string | null;

  @IdField({ nullable: true })
  release_item_id?: string | null;

  @TagIdsField()
  tag_ids?: string[];

  @DayField({ nullable: true, label: 'Due date' })
  deadline?: Day | null;

  @NumberField({
    min: 0.01,
    max: LIMITS.estimateHours,
    decimals: 2,
    nullable: true,
    label: 'Estimation',
    message: TASK_MESSAGES.estimatePositive,
  })
  estimate_hour?: number | null;

  @BooleanField({ description: 'Completing it then needs `deliverable.value`.' })
  is_deliverable?: boolean;

  @ObjectField(DeliverableInput, { nullable: true })
  deliverable?: DeliverableInput | null;

  @IdsField({ max: LIMITS.assignees, label: 'Assignees' })
  member_ids?: string[];

  @IdField({
    nullable: true,
    label: 'Assignee',
    description: 'The first assignee. Another value makes them the only one.',
  })
  member_id?: string | null;

  @RecordIdField({
    nullable: true,
    label: 'after_id',
    description: 'The task to follow; null for the top. Without it, a new task goes last.',
  })
  after_id?: string | null;
}

class BulkTask extends OmitType(CreateTask, ['after_id']) {}

export class CreateTasks {
  @ObjectsField(BulkTask, { min: 1 })
  items!: BulkTask[];
}

export class UpdateTask extends EditOf(OmitType(CreateTask, ['id'])) {}

class BulkTaskEdit extends EditOf(
  PickType(CreateTask, [
    'status',
    'priority',
    'label',
    'week_time_id',
    'week_goal_id',
    'deadline',
    'estimate_hour',
    'member_ids',
    'member_id',
    'tag_ids',
    'release_item_id',
  ]),
) {
  @RecordIdField()
  id!: string;
}

export class UpdateTasks extends Undoable {
  @ObjectsField(BulkTaskEdit, { min: 1 })
  items!: BulkTaskEdit[];
}

export class TasksQuery extends WorkFilterQuery implements TaskFilter {
  @IdField({ optional: true })
  project_id?: string;

  @RecordIdField({
    optional: true,
    description: "Lists this task's sub-tasks instead of top-level tasks.",
  })
  parent_id?: string;

  @WeekField({ optional: true })
  week_time_id?: Day;

  @BooleanField({ description: 'With a week: the whole backlog too, as a board shows it.' })
  with_backlog?: boolean;

  @IdField({ optional: true })
  week_goal_id?: string;

  @IdField({ optional: true })
  release_item_id?: string;

  @WeekField({
    optional: true,
    description: "Unfinished tasks, and those completed of this week's plan.",
  })
  open_in_week?: Day;

  @DayField({ optional: true, description: 'Tasks completed on this day or later.' })
  completed_since?: Day;

  @DayField({
    optional: true,
    description: 'Unfinished tasks, and those completed since this day.',
  })
  open_since?: Day;

  @BooleanField({ description: 'Whether it is under a UI goal, or assigned to a designer.' })
  is_design?: boolean;

  @EnumsField(PROJECT_STATUSES)
  project_statuses?: ProjectStatus[];

  @IdField({ optional: true })
  member_id?: string;

  @IdsField()
  member_ids?: string[];

  @EnumField(TASK_STATUSES, { optional: true })
  status?: TaskStatus;

  @EnumsField(TASK_STATUSES)
  statuses?: TaskStatus[];

  @EnumField(PRIORITIES, { optional: true })
  priority?: Priority;

  @EnumsField(PRIORITIES)
  priorities?: Priority[];

  @EnumField(TASK_LABELS, { optional: true })
  label?: TaskLabel;

  @EnumField(TASK_PROGRESS_FILTERS, { optional: true })
  filter?: TaskProgressFilter;

  @TextField({ max: LIMITS.name, optional: true, description: 'Part of a name or a code.' })
  name?: string;
}

export class SummaryQuery {
  @WeekField({ optional: true })
  week_time_id?: Day;
}
