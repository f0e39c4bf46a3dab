import { Injectable } from '@nestjs/common';
import { sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { TaskRemover } from '../tasks/task-remover';
import { TasksReader } from '../tasks/tasks.reader';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { GoalBacklog } from './goal-backlog';

/** Deletes a goal with its tasks and their sub-tasks, as one deletion. Those in the backlog stay. */
@Injectable()
export class RemoveGoal {
  constructor(
    private readonly goals: WeekGoalsService,
    private readonly tasks: TasksReader,
    private readonly remover: TaskRemover,
    private readonly backlog: GoalBacklog,
  ) {}

  async run(work: Work, id: string): Promise<void> {
    await this.goals.lock(work, id);
    await this.backlog.detach(work, id);
    // Read again, since its counts and its version have changed.
    const locked = await this.goals.lock(work, id);

    const tasks = await this.tasks.loadWhere(work.manager, sql`t.week_goal_id = ${id}`);
    const deletion = await this.goals.remove(work, locked);
    await this.remover.markDeleted(work, locked.project, tasks, () => deletion);
  }
}
