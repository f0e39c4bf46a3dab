import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { queryIds, queryOne, sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import type { SeriesColumns } from './series';
import { GOALS } from './week-goal.presenter';
import type { CreateGoal, Goal } from './week-goals.dto';
import { WeekGoalsService } from './week-goals.service';

export const copyOfGoal = (goal: Goal, week_time_id: Day): CreateGoal => ({
  ...pick(goal, ['project_id', 'name', 'description', 'type', 'priority', 'milestone_id']),
  week_time_id,
});

/** Finds or makes a goal's counterpart in another week, for a task that goes there. */
@Injectable()
export class GoalInWeek {
  constructor(private readonly goals: WeekGoalsService) {}

  /** The goal of its series, of its name, or that it was carried into. */
  async find({ manager }: Transaction, goalId: string, week: Day): Promise<string | undefined> {
    const [id] = await queryIds(
      manager,
      sql`SELECT g.id FROM week_goals earlier JOIN week_goals g USING (project_id)
          WHERE earlier.id = ${goalId} AND g.week_time_id = ${week} AND g.deleted_at IS NULL
            AND (g.series_id = coalesce(earlier.series_id, earlier.id) OR g.name = earlier.name
              OR g.carry_group_id = earlier.carry_group_id)
          ORDER BY g.id <> earlier.id, g.series_id IS NULL, g.number LIMIT 1`,
    );
    return id;
  }

  /** Open work is about to join it, so one that was completed is reopened. */
  async idOf(tx: Transaction, goalId: string, week: Day): Promise<string> {
    const found = await this.find(tx, goalId, week);
    if (!found) return this.make(tx, goalId, week);
    await this.goals.reopen(tx, found);
    return found;
  }

  private async make(tx: Transaction, goalId: string, week: Day): Promise<string> {
    const goal = await GOALS.load(tx.manager, goalId);
    const series = await queryOne<SeriesColumns>(
      tx.manager,
      sql`SELECT coalesce(series_id, id) AS series_id, coalesce(series_date, week_time_id) AS series_date
          FROM week_goals WHERE id = ${goalId}`,
    );
    // A weekly goal's counterpart is its next copy, so that the repeat adds no second one.
    const repeat = goal.repeat_frequency === 'WEEKLY' && { ...series, is_repeated: true };
    return (await this.goals.create(tx, { ...copyOfGoal(goal, week), ...repeat })).id;
  }
}
