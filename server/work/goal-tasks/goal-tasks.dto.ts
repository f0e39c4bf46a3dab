import { PickType } from '@nestjs/swagger';
import { LIMITS } from '../../contract/limits';
import { GOAL_MESSAGES, GOAL_TYPES, type GoalType } from '../../contract/week-goals';
import { EnumField, ObjectField, TextField } from '../../platform/http/fields/input-fields';
import { LIST, Output } from '../../platform/http/fields/output-fields';
import { UpdateTask } from '../tasks/task-inputs.dto';
import { Task } from '../tasks/task-views.dto';
import { Goal } from '../week-goals/week-goals.dto';

export class GoalWithTasks extends Goal {
  @Output.object(Task, { ...LIST, description: `The first ${LIMITS.tasksShownInGoal}.` })
  tasks!: Task[];
}

class NewGoal {
  @TextField({
    max: LIMITS.derivedGoalName,
    label: 'Goal name',
    requiredMessage: GOAL_MESSAGES.nameEmpty,
  })
  name!: string;

  @EnumField(GOAL_TYPES, { label: 'Goal type', requiredMessage: GOAL_MESSAGES.typeEmpty })
  type!: GoalType;
}

export class TaskMove extends PickType(UpdateTask, [
  'week_time_id',
  'week_goal_id',
  'deadline',
  'expected',
]) {
  @ObjectField(NewGoal, {
    optional: true,
    description: 'Made in `week_time_id`, for the task to join.',
  })
  new_goal?: NewGoal;
}
