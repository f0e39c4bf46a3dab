import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { LongPage } from '../../platform/database/long-page';
import { sql } from '../../platform/database/sql';
import { idsOf, assertDefined } from '../../platform/utils/collections';
import { mapBatches, type WithLongList } from '../../platform/utils/streamed-list';
import { TASKS, tasksSeenBy, taskVisibleTo } from '../tasks/task.presenter';
import type { Goal, GoalsQuery } from '../week-goals/week-goals.dto';
import { WeekGoalsReader } from '../week-goals/week-goals.reader';
import type { GoalWithTasks } from './goal-tasks.dto';
import { isShownTo } from '../client-sight/client-sight';

export type GoalAndTasks = WithLongList<GoalWithTasks, 'tasks'>;

@Injectable()
export class GoalTasksReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly goals: WeekGoalsReader,
  ) {}

  async list(viewer: Viewer, filter: GoalsQuery): Promise<LongPage<GoalAndTasks>> {
    const { data, total } = await this.goals.list(viewer, filter);
    return { data: await mapBatches(data, (goals) => this.withTasks(viewer, goals)), total };
  }

  async get(viewer: Viewer, id: string): Promise<GoalAndTasks> {
    const [goal] = await this.withTasks(viewer, [await this.goals.get(viewer, id)]);
    return assertDefined(goal);
  }

  private async withTasks(viewer: Viewer, goals: Goal[]): Promise<GoalAndTasks[]> {
    const where = sql`t.id IN (
      SELECT first.id FROM unnest(${idsOf(goals)}::uuid[]) AS goal (id), LATERAL (
        SELECT id FROM tasks
        WHERE week_goal_id = goal.id AND parent_id IS NULL AND deleted_at IS NULL
          AND ${isShownTo(viewer, 'task', sql`tasks`)}
        ORDER BY position LIMIT ${LIMITS.tasksShownInGoal}
      ) AS first
    )`;
    const tasksOf = await TASKS.listsByParent(
      this.manager,
      { parentId: sql`t.week_goal_id`, where, orderBy: sql`t.position` },
      taskVisibleTo(viewer),
    );
    return goals.map((goal) => ({ ...goal, tasks: tasksSeenBy(viewer, tasksOf(goal.id)) }));
  }
}
