import { Injectable } from '@nestjs/common';
import { sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { TaskBulkUpdater } from '../tasks/task-bulk-updater';
import { TasksReader } from '../tasks/tasks.reader';
import type { Goal, UpdateGoal } from '../week-goals/week-goals.dto';
import { WeekGoalsService } from '../week-goals/week-goals.service';

/** Updates a goal. If it goes to another week, its tasks go with it, as if each had been moved. */
@Injectable()
export class ReviseGoal {
  constructor(
    private readonly goals: WeekGoalsService,
    private readonly tasks: TasksReader,
    private readonly updater: TaskBulkUpdater,
  ) {}

  async run(work: Work, id: string, input: UpdateGoal): Promise<Goal> {
    const locked = await this.goals.lock(work, id);
    const goal = await this.goals.update(work, locked, input);
    if (goal.week_time_id !== locked.goal.week_time_id) {
      const own = sql`t.week_goal_id = ${id} AND t.parent_id IS NULL`;
      const tasks = await this.tasks.loadWhere(work.manager, own);
      await this.updater.followGoal(work, locked.project, tasks, goal.week_time_id);
    }
    return goal;
  }
}
