import type { Day } from '../../contract/dates';
import { GOAL_STATUSES, type GoalStatus } from '../../contract/week-goals';
import {
  EnumField,
  IdField,
  IdsField,
  ObjectsField,
} from '../../platform/http/fields/input-fields';
import { Shown } from '../../platform/http/fields/shown';
import { Subtask } from '../../work/tasks/task-views.dto';
import { WeekOfProject } from '../project-week.dto';

export class ReviewedGoal {
  @IdField() id!: string;
  @EnumField(GOAL_STATUSES) status!: GoalStatus;
}

export class CloseWeekInput extends WeekOfProject {
  @ObjectsField(ReviewedGoal, { optional: true }) goals?: ReviewedGoal[];
  @IdsField({ description: 'The tasks to carry over; all unfinished ones by default.' })
  task_ids?: string[];
}

export class ClosedWeek {
  @Shown.id() id!: string;
  @Shown.day() week_time_id!: Day;
  /** As they are now. */
  @Shown.list(Subtask) carried!: Subtask[];
}
