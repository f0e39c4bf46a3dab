import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { groupBy, idsOf, known } from '../../platform/records';
import { taskSeenBy } from '../tasks/task.presenter';
import { TasksReader } from '../tasks/tasks.reader';
import type { Goal, GoalsQuery } from '../week-goals/week-goals.dto';
import { WeekGoalsReader } from '../week-goals/week-goals.reader';
import type { GoalWithTasks } from './goal-tasks.dto';

@Injectable()
export class GoalTasksReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly goals: WeekGoalsReader,
    private readonly tasks: TasksReader,
  ) {}

  async list(viewer: Viewer, filter: GoalsQuery): Promise<Page<GoalWithTasks>> {
    const { data, total } = await this.goals.list(viewer, filter);
    return { data: await this.withTasks(viewer, data), total };
  }

  async get(viewer: Viewer, id: string): Promise<GoalWithTasks> {
    const [goal] = await this.withTasks(viewer, [await this.goals.get(viewer, id)]);
    return known(goal);
  }

  private async withTasks(viewer: Viewer, goals: Goal[]): Promise<GoalWithTasks[]> {
    const tasks = await this.tasks.loadWhere(
      this.dataSource.manager,
      sql`t.id IN (
            SELECT first.id FROM unnest(${idsOf(goals)}::uuid[]) AS goal (id), LATERAL (
              SELECT id FROM tasks
              WHERE week_goal_id = goal.id AND parent_id IS NULL AND deleted_at IS NULL
              ORDER BY position LIMIT ${LIMITS.tasksShownInGoal}
            ) AS first
          )`,
    );
    const byGoal = groupBy(tasks, (task) => task.week_goal_id);
    return goals.map((goal) => ({
      ...goal,
      tasks: (byGoal.get(goal.id) ?? []).map((task) => taskSeenBy(viewer, task)),
    }));
  }
}
