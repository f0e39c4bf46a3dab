import { Injectable } from '@nestjs/common';
import { query, queryIds, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { TaskBulkUpdater } from '../tasks/task-bulk-updater';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';

const IS_IN_BACKLOG = sql`t.status = 'BACKLOG' AND t.parent_id IS NULL AND t.deleted_at IS NULL`;

/** The backlog belongs to the project, so its cards outlive the goal that they still name. */
@Injectable()
export class GoalBacklog {
  constructor(private readonly updater: TaskBulkUpdater) {}

  /** Before the goal is deleted. */
  async detach(work: Work, goalId: string): Promise<void> {
    const ids = await queryIds(
      work.manager,
      sql`SELECT id FROM tasks t WHERE week_goal_id = ${goalId} AND ${IS_IN_BACKLOG}`,
    );
    await work.manager.update(WeekGoalEntity, goalId, { backlog_task_ids: ids });
    const items = ids.map((id) => ({ id, week_goal_id: null }));
    if (items.length > 0) await this.updater.updateMany(work, { items });
  }

  /** After the goals are restored. A task that was planned anew meanwhile stays where it is. */
  async reattach(work: Work, goalIds: string[]): Promise<void> {
    const items = await query<{ id: string; week_goal_id: string }>(
      work.manager,
      sql`SELECT DISTINCT ON (t.id) t.id, g.id AS week_goal_id
          FROM week_goals g JOIN tasks t ON t.id = ANY(g.backlog_task_ids)
          WHERE g.id = ANY(${goalIds}) AND ${IS_IN_BACKLOG}
            AND t.week_goal_id IS NULL AND t.week_time_id = g.week_time_id
          ORDER BY t.id, g.number DESC`,
    );
    if (items.length > 0) await this.updater.updateMany(work, { items });
  }
}
