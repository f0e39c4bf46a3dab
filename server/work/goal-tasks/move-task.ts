import { Injectable } from '@nestjs/common';
import { GOAL_MESSAGES } from '../../contract/week-goals';
import { conflict, invalid } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { TaskUpdater } from '../tasks/task-updater';
import type { Task } from '../tasks/task-views.dto';
import type { TaskMove } from './goal-tasks.dto';
import { TargetGoal } from './target-goal';

/** Moves a task to another week and goal, making that goal first if asked to. */
@Injectable()
export class MoveTask {
  constructor(
    private readonly updater: TaskUpdater,
    private readonly targetGoal: TargetGoal,
  ) {}

  async run(work: Work, id: string, move: TaskMove): Promise<Task> {
    const locked = await this.updater.lock(work, id);
    if (locked.task.parent_id) throw conflict('A sub-task moves with its parent');
    assertExpected(locked.task, move);

    if (move.week_goal_id && move.week_goal_id === locked.task.week_goal_id)
      throw invalid('week_goal_id', GOAL_MESSAGES.sameGoal);

    return this.updater.updateLocked(work, locked, {
      week_goal_id: await this.targetGoal.idOf(work, locked.project, move),
      week_time_id: move.week_time_id ?? undefined,
      deadline: move.deadline,
      // Planning a task for a week takes it out of the backlog.
      status: locked.task.status === 'BACKLOG' ? 'TO_DO' : undefined,
    });
  }
}
