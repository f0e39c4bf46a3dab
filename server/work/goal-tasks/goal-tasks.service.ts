import { Injectable } from '@nestjs/common';
import type { ProjectScope } from '../../contract/projects';
import { TASK_MESSAGES } from '../../contract/tasks';
import { GOAL_MESSAGES } from '../../contract/week-goals';
import { query, queryIds, sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import { conflict, invalid } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { TaskBulkUpdater } from '../tasks/task-bulk-updater';
import { TaskRemover } from '../tasks/task-remover';
import { TaskUpdater } from '../tasks/task-updater';
import type { Task } from '../tasks/task-views.dto';
import { loadTasksWhere } from '../tasks/task.presenter';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import type { Goal, UpdateGoal } from '../week-goals/week-goals.dto';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import type { TaskMove } from './goal-tasks.dto';
import { recountReleaseItems } from '../releases/release-item.events';

const IS_IN_BACKLOG = sql`t.status = 'BACKLOG' AND t.parent_id IS NULL AND t.deleted_at IS NULL`;

@Injectable()
export class GoalTasksService {
  constructor(
    private readonly goals: WeekGoalsService,
    private readonly updater: TaskUpdater,
    private readonly bulkUpdater: TaskBulkUpdater,
    private readonly remover: TaskRemover,
  ) {}

  /** If the goal goes to another week, its tasks go with it, as if each had been moved. */
  async updateGoal(tx: Transaction, id: string, input: UpdateGoal): Promise<Goal> {
    const locked = await this.goals.lock(tx, id);
    const goal = await this.goals.update(tx, locked, input);
    if (goal.week_time_id !== locked.goal.week_time_id) {
      const own = sql`t.week_goal_id = ${id} AND t.parent_id IS NULL`;
      const tasks = await loadTasksWhere(tx.manager, own);
      await this.bulkUpdater.followGoal(tx, locked.project, tasks, goal.week_time_id);
    }
    return goal;
  }

  /** Deletes a goal with its tasks and their sub-tasks, as one deletion. */
  async removeGoal(tx: Transaction, id: string): Promise<void> {
    await this.goals.lock(tx, id);
    await this.detachBacklog(tx, id);
    // Read again, since its counts and its version have changed.
    const locked = await this.goals.lock(tx, id);
    const tasks = await loadTasksWhere(tx.manager, sql`t.week_goal_id = ${id}`);
    const deletion = await this.goals.remove(tx, locked);
    await this.remover.markDeleted(tx, locked.project, tasks, () => deletion);
    await recountReleaseItems(tx, tasks);
  }

  /** The backlog belongs to the project, so its tasks stay when their goal is deleted. */
  private async detachBacklog(tx: Transaction, goalId: string): Promise<void> {
    const ids = await queryIds(
      tx.manager,
      sql`SELECT id FROM tasks t WHERE week_goal_id = ${goalId} AND ${IS_IN_BACKLOG}`,
    );
    await update(tx, WeekGoalEntity, { id: goalId }, { backlog_task_ids: ids });
    const items = ids.map((id) => ({ id, week_goal_id: null }));
    if (items.length > 0) await this.bulkUpdater.updateMany(tx, { items });
  }

  /** After the goals are restored. A task that was planned anew meanwhile stays where it is. */
  async reattachBacklog(tx: Transaction, goalIds: string[]): Promise<void> {
    const items = await query<{ id: string; week_goal_id: string }>(
      tx.manager,
      sql`SELECT DISTINCT ON (t.id) t.id, g.id AS week_goal_id
          FROM week_goals g JOIN tasks t ON t.id = ANY(g.backlog_task_ids)
          WHERE g.id = ANY(${goalIds}) AND t.project_id = g.project_id AND ${IS_IN_BACKLOG}
            AND t.week_goal_id IS NULL AND t.week_time_id = g.week_time_id
          ORDER BY t.id, g.number DESC`,
    );
    if (items.length > 0) await this.bulkUpdater.updateMany(tx, { items });
  }

  async moveTask(tx: Transaction, id: string, move: TaskMove): Promise<Task> {
    const locked = await this.updater.lock(tx, id);
    if (locked.task.parent_id) throw conflict(TASK_MESSAGES.subtaskMoved);
    assertExpected(locked.task, move);
    if (move.week_goal_id && move.week_goal_id === locked.task.week_goal_id)
      throw invalid('week_goal_id', GOAL_MESSAGES.sameGoal);
    return this.updater.updateLocked(tx, locked, {
      week_goal_id: await this.targetGoalId(tx, locked.project, move),
      week_time_id: move.week_time_id ?? undefined,
      deadline: move.deadline,
      // Planning a task for a week takes it out of the backlog.
      status: locked.task.status === 'BACKLOG' ? 'TO_DO' : undefined,
    });
  }

  /** Finds or creates the goal that a task is to join. A project managed by tasks needs only a week. */
  async targetGoalId(
    tx: Transaction,
    project: ProjectScope,
    move: TaskMove,
  ): Promise<string | undefined> {
    const { week_time_id, week_goal_id, new_goal } = move;
    if (new_goal && week_goal_id) throw invalid('new_goal', TASK_MESSAGES.twoGoals);
    if (week_goal_id) return week_goal_id;
    if (!new_goal && project.management_type === 'GOAL')
      throw invalid('week_goal_id', GOAL_MESSAGES.goalEmpty);
    if (!week_time_id) throw invalid('week_time_id', TASK_MESSAGES.weekRequired);
    if (!new_goal) return undefined;
    const fields = { ...new_goal, project_id: project.id, week_time_id };
    return (await this.goals.create(tx, fields)).id;
  }
}
