import { Injectable } from '@nestjs/common';
import { type Day, shiftWeek } from '../../contract/dates';
import { allOf, queryIds, type Sql, sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { refreshInProject } from '../../records/registry/record-events';
import { BlockerEntity } from '../blockers/blocker.entity';
import { BlockersService } from '../blockers/blockers.service';
import { GoalInWeek } from '../week-goals/goal-in-week';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import { GOALS } from '../week-goals/week-goal.presenter';
import type { Goal } from '../week-goals/week-goals.dto';
import { WeekGoalsService } from '../week-goals/week-goals.service';

/** Continues a goal in a later week, with its place in its milestone and its open blockers. */
@Injectable()
export class CarryGoal {
  constructor(
    private readonly goals: WeekGoalsService,
    private readonly goalInWeek: GoalInWeek,
    private readonly blockers: BlockersService,
  ) {}

  /** For a goal whose tasks are carried. Returns the id of the goal that continues it. */
  async run(tx: Transaction, goalId: string, week: Day): Promise<string> {
    const nextId = await this.goalInWeek.idOf(tx, goalId, week);
    await this.continueIn(tx, await GOALS.load(tx.manager, goalId), nextId);
    return nextId;
  }

  /**
   * An unmet goal that repeats, or has a repeating task, continues in next week's copy, even if no task is carried.
   * Call it when a week is closed and when the next week's copies are made, since either may come first.
   */
  async continueRepeats(tx: Transaction, projectId: string, closedWeek: Day): Promise<void> {
    const ids = await queryIds(
      tx.manager,
      sql`SELECT g.id FROM week_goals g JOIN closed_weeks USING (project_id, week_time_id)
          WHERE project_id = ${projectId} AND week_time_id = ${closedWeek} AND g.deleted_at IS NULL
            AND g.status <> 'COMPLETED' AND (g.repeat_frequency = 'WEEKLY' OR EXISTS (
              SELECT FROM tasks WHERE week_goal_id = g.id AND repeat_frequency = 'WEEKLY' AND deleted_at IS NULL))
          ORDER BY g.number`,
    );
    for (const id of ids) {
      const nextId = await this.goalInWeek.find(tx, id, shiftWeek(closedWeek, 1));
      if (nextId) await this.continueIn(tx, await GOALS.load(tx.manager, id), nextId);
    }
  }

  /** For a week that is closed again: a goal that was carried may have been met since. */
  async takeBackMet(tx: Transaction, projectId: string, week: Day): Promise<void> {
    const { manager } = tx;
    const ids = await queryIds(
      manager,
      sql`SELECT id FROM week_goals WHERE project_id = ${projectId} AND week_time_id = ${week}
            AND deleted_at IS NULL AND status = 'COMPLETED' AND carry_group_id IS NOT NULL ORDER BY number`,
    );
    for (const id of ids) {
      const goal = await GOALS.load(manager, id);
      if (goal.is_repeated) await splitGroupAfter(tx, goal);
      const nextId = await this.goalInWeek.find(tx, id, shiftWeek(week, 1));
      if (!nextId) continue;
      // Its blockers come back unless the next goal still has its tasks. A repeat's new copies do not count.
      const isOwnWork = allOf(
        goal.is_repeated &&
          sql`id IN (SELECT task_id FROM carried_tasks WHERE week_goal_id = ${id})`,
      );
      const brought = sql`week_goal_id = ${nextId} AND carried_from_id = ${id} AND NOT EXISTS (
        SELECT FROM tasks WHERE week_goal_id = ${nextId} AND deleted_at IS NULL AND ${isOwnWork})`;
      await this.moveBlockers(tx, brought, id, null);
    }
  }

  private async continueIn(tx: Transaction, goal: Goal, nextId: string): Promise<void> {
    const next = await this.goals.lock(tx, nextId);
    if (goal.milestone_id && !next.goal.milestone_id)
      await this.goals.update(tx, next, { milestone_id: goal.milestone_id });
    // The next copy of a repeating goal that was met is a goal of its own.
    if (!goal.is_repeated || goal.status !== 'COMPLETED') {
      await joinGroups(tx, [goal.id, nextId]);
      tx.push(refreshInProject(goal.project_id, 'goal'));
    }
    await this.moveBlockers(tx, sql`week_goal_id = ${goal.id}`, nextId, goal.id);
  }

  /** Those of the open blockers that meet the condition. */
  private async moveBlockers(
    tx: Transaction,
    condition: Sql,
    week_goal_id: string,
    carried_from_id: string | null,
  ): Promise<void> {
    const open = sql`${condition} AND deleted_at IS NULL AND status <> '30COMPLETED'`;
    const ids = await queryIds(
      tx.manager,
      sql`SELECT id FROM blockers WHERE ${open} ORDER BY created_at, id`,
    );
    if (ids.length > 0) await update(tx, BlockerEntity, { id: ids }, { carried_from_id });
    for (const id of ids) await this.blockers.carry(tx, id, week_goal_id);
  }
}

async function splitGroupAfter(
  tx: Transaction,
  { id, project_id, week_time_id }: Goal,
): Promise<void> {
  const later = sql`carry_group_id = (SELECT carry_group_id FROM week_goals WHERE id = ${id})
    AND week_time_id > ${week_time_id}`;
  await update(tx, WeekGoalEntity, later, { carry_group_id: crypto.randomUUID() });
  tx.push(refreshInProject(project_id, 'goal'));
}

/** Either goal may be in a group already, since weeks can be closed in any order. */
async function joinGroups(tx: Transaction, ids: string[]): Promise<void> {
  const joined = sql`id = ANY(${ids})
    OR carry_group_id = ANY(ARRAY(SELECT carry_group_id FROM week_goals WHERE id = ANY(${ids})))`;
  await update(tx, WeekGoalEntity, joined, { carry_group_id: crypto.randomUUID() });
}
