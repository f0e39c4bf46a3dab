import { BUG_SEVERITIES, type BugSeverity } from '../../contract/bugs';
import type { Day } from '../../contract/dates';
import { DELIVERABLE_STATUSES, type DeliverableStatus } from '../../contract/deliverables';
import { PRIORITIES, type Priority } from '../../contract/priority';
import { FREQUENCIES, type Frequency } from '../../contract/recurrence';
import {
  type ListedTask,
  TASK_LABELS,
  TASK_STATUSES,
  type TaskLabel,
  type TaskStatus,
} from '../../contract/tasks';
import { GOAL_TYPES, type GoalType } from '../../contract/week-goals';
import { Person } from '../../people/members/members.dto';
import { Named, RecordView } from '../../platform/http/common.dto';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';

class TaskGoal extends Named {
  @Shown.enum(GOAL_TYPES) type!: GoalType;
}

export class TaskLink extends Named {
  @Shown.text() prefix_code!: string;
}

export class Subtask extends TaskLink {
  @Shown.enum(TASK_STATUSES) status!: TaskStatus;
  @Shown.number(NULLABLE) estimate_hour!: number | null;
}

class TaskDeliverable {
  @Shown.text({ ...NULLABLE, description: 'What is to be delivered.' }) name!: string | null;
  @Shown.id(NULLABLE) id!: string | null;
  @Shown.enum(DELIVERABLE_STATUSES, NULLABLE) status!: DeliverableStatus | null;

  @Shown.text({
    ...NULLABLE,
    description: 'Null until it is given. For Clients, until it is shared.',
  })
  value!: string | null;

  @Shown.text({ ...NULLABLE, description: 'What the client said of it last.' })
  feedback!: string | null;
}

export class Task extends RecordView implements ListedTask {
  @Shown.id() project_id!: string;
  @Shown.integer() number!: number;
  @Shown.text() prefix_code!: string;
  @Shown.text() name!: string;
  @Shown.text(NULLABLE) description!: string | null;
  @Shown.enum(TASK_STATUSES) status!: TaskStatus;
  @Shown.enum(PRIORITIES) priority!: Priority;
  @Shown.enum(TASK_LABELS, NULLABLE) label!: TaskLabel | null;
  @Shown.day(NULLABLE) week_time_id!: Day | null;

  @Shown.day({ ...NULLABLE, description: 'The first closed week that carried it over.' })
  carried_from!: Day | null;

  @Shown.id(NULLABLE) week_goal_id!: string | null;
  @Shown.object(TaskGoal, NULLABLE) week_goal!: TaskGoal | null;
  @Shown.day(NULLABLE) deadline!: Day | null;
  @Shown.day(NULLABLE) latest_deadline!: Day | null;
  @Shown.number(NULLABLE) estimate_hour!: number | null;
  @Shown.number() total_subtasks_est!: number;
  @Shown.id(NULLABLE) member_id!: string | null;
  @Shown.ids() member_ids!: string[];
  @Shown.list(Person) assignees!: Person[];
  @Shown.id(NULLABLE) parent_id!: string | null;
  @Shown.object(TaskLink, NULLABLE) parent!: TaskLink | null;
  @Shown.list(Subtask) subtasks!: Subtask[];
  @Shown.boolean() is_repeated!: boolean;
  @Shown.enum(FREQUENCIES, NULLABLE) repeat_frequency!: Frequency | null;
  @Shown.boolean() is_deliverable!: boolean;
  @Shown.object(TaskDeliverable) deliverable!: TaskDeliverable;
  @Shown.enum(BUG_SEVERITIES, { ...NULLABLE, description: 'Of the bug that it was, if any.' })
  former_severity!: BugSeverity | null;
  @Shown.instant(NULLABLE) completed_at!: string | null;
  @Shown.id() created_by!: string;

  @Shown.text({ description: "Sorts a project's tasks, byte by byte. Set it with `after_id`." })
  position!: string;
}

export class StatusSummary {
  @Shown.enum(TASK_STATUSES) status!: TaskStatus;
  @Shown.integer() total!: number;
  @Shown.integer() overdue!: number;
  @Shown.number() estimate_hour!: number;
}

export class TasksSummary {
  @Shown.integer() total!: number;
  @Shown.integer() completed!: number;
  @Shown.integer() overdue!: number;
  @Shown.list(StatusSummary) statuses!: StatusSummary[];
}
