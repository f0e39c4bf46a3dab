import { Injectable } from '@nestjs/common';
import type { ProjectScope } from '../../contract/projects';
import { TASK_MESSAGES } from '../../contract/tasks';
import { GOAL_MESSAGES } from '../../contract/week-goals';
import { invalid } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import type { TaskMove } from './goal-tasks.dto';

/** Finds or makes the goal that a task is to join. A project managed by tasks needs only a week. */
@Injectable()
export class TargetGoal {
  constructor(private readonly goals: WeekGoalsService) {}

  async idOf(
    work: Work,
    project: ProjectScope,
    { week_time_id, week_goal_id, new_goal }: TaskMove,
  ): Promise<string | undefined> {
    if (new_goal && week_goal_id)
      throw invalid('new_goal', 'Choose an existing goal or a new one, not both');
    if (week_goal_id) return week_goal_id;
    if (!new_goal && project.management_type === 'GOAL')
      throw invalid('week_goal_id', GOAL_MESSAGES.goalEmpty);
    if (!week_time_id) throw invalid('week_time_id', TASK_MESSAGES.weekRequired);
    if (!new_goal) return undefined;
    const goal = await this.goals.create(work, {
      ...new_goal,
      project_id: project.id,
      week_time_id,
    });
    return goal.id;
  }
}
