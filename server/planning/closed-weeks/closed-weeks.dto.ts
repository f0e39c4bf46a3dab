import type { Day } from '../../contract/dates';
import { GOAL_STATUSES, type GoalStatus } from '../../contract/week-goals';
import {
  EnumField,
  IdField,
  IdsField,
  ObjectsField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { Subtask } from '../../work/tasks/task-views.dto';
import { WeekOfProject } from '../weeks/weeks.dto';
import { ShareSeen } from './share-confirmer';

class ReviewedGoal {
  @IdField() id!: string;
  @EnumField(GOAL_STATUSES) status!: GoalStatus;
}

export class CloseWeekInput extends WeekOfProject {
  @ObjectsField(ReviewedGoal, { optional: true }) goals?: ReviewedGoal[];
  @IdsField({ description: 'The tasks to carry over; all unfinished ones by default.' })
  task_ids?: string[];
  @ObjectsField(ShareSeen, {
    optional: true,
    description: "The hours to confirm; by default, all that the caller may, up to the week's end.",
  })
  confirmations?: ShareSeen[];
}

class CarriedTask extends Subtask {
  @Output.id({ ...NULLABLE, description: 'The goal that it had in the closed week.' })
  week_goal_id!: string | null;
}

export class ClosedWeek {
  @Output.id() id!: string;
  @Output.day() week_time_id!: Day;
  /** As they are now. */
  @Output.list(CarriedTask) carried!: CarriedTask[];
}
