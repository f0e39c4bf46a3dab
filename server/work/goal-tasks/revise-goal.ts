import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { revisionStamp } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { known } from '../../platform/records';
import { inTimeSlices } from '../../platform/time-slices';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { ProjectScope } from '../projects/project-access';
import { TaskEntity } from '../tasks/task.entity';
import { taskRedrawn, taskUpdated } from '../tasks/task.events';
import { TasksReader } from '../tasks/tasks.reader';
import type { Goal, UpdateGoal } from '../week-goals/week-goals.dto';
import { WeekGoalsService } from '../week-goals/week-goals.service';

/** Updates a goal. If it goes to another week, its tasks go with it. */
@Injectable()
export class ReviseGoal {
  constructor(
    private readonly goals: WeekGoalsService,
    private readonly tasks: TasksReader,
  ) {}

  async run(work: Work, id: string, input: UpdateGoal): Promise<Goal> {
    const locked = await this.goals.lock(work, id);
    const goal = await this.goals.update(work, locked, input);
    if (goal.week_time_id !== locked.goal.week_time_id)
      await this.bringTasks(work, locked.project, goal);
    return goal;
  }

  private async bringTasks(work: Work, project: ProjectScope, goal: Goal): Promise<void> {
    const ofGoal = sql`t.week_goal_id = ${goal.id}`;
    const earlier = await this.tasks.loadWhere(work.manager, ofGoal);
    await work.manager.update(
      TaskEntity,
      { week_goal_id: goal.id, deleted_at: IsNull() },
      { week_time_id: goal.week_time_id, ...revisionStamp(work.now) },
    );
    const moved = await this.tasks.loadWhere(work.manager, ofGoal);
    for await (const [index, after] of inTimeSlices(moved.entries())) {
      const before = known(earlier[index]);
      if (after.parent_id) work.push(...taskRedrawn(project, before, after));
      else work.emit(taskUpdated(project, before, after));
    }
  }
}
