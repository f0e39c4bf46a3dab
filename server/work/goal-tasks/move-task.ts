import { Injectable } from '@nestjs/common';
import { TASK_MESSAGES } from '../../contract/tasks';
import { GOAL_MESSAGES } from '../../contract/week-goals';
import { conflict, invalid } from '../../platform/http/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { type LockedTask, TaskUpdater } from '../tasks/task-updater';
import type { Task } from '../tasks/task-views.dto';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import type { TaskMove } from './goal-tasks.dto';

/** Moves a task to another week and goal, making that goal first if asked to. */
@Injectable()
export class MoveTask {
  constructor(
    private readonly updater: TaskUpdater,
    private readonly goals: WeekGoalsService,
  ) {}

  async run(work: Work, id: string, move: TaskMove): Promise<Task> {
    const locked = await this.updater.lock(work, id);
    if (locked.task.parent_id) throw conflict('A sub-task moves with its parent');
    assertExpected(locked.task, move);

    return this.updater.updateLocked(work, locked, {
      week_goal_id: await this.targetGoalId(work, locked, move),
      week_time_id: move.week_time_id ?? undefined,
      deadline: move.deadline,
      // Planning a task for a week takes it out of the backlog.
      status: locked.task.status === 'BACKLOG' ? 'TO_DO' : undefined,
    });
  }

  private async targetGoalId(
    work: Work,
    { project, task }: LockedTask,
    move: TaskMove,
  ): Promise<string | undefined> {
    const { week_time_id, week_goal_id, new_goal } = move;
    if (new_goal && week_goal_id)
      throw invalid('new_goal', 'Choose an existing goal or a new one, not both');
    if (week_goal_id === task.week_goal_id && week_goal_id)
      throw invalid('week_goal_id', GOAL_MESSAGES.sameGoal);
    if (week_goal_id) return week_goal_id;
    if (!new_goal && project.management_type === 'GOAL')
      throw invalid('week_goal_id', GOAL_MESSAGES.goalEmpty);
    if (!week_time_id) throw invalid('week_time_id', TASK_MESSAGES.weekRequired);
    if (!new_goal) return undefined;
    return (await this.goals.create(work, { ...new_goal, project_id: project.id, week_time_id }))
      .id;
  }
}
