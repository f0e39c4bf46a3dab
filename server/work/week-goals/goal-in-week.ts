import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { queryOne, sql } from '../../platform/database/sql';
import { pick } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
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

  async idOf(work: Work, goalId: string, week: Day): Promise<string> {
    const { found, ...series } = await queryOne<SeriesColumns & { found: string | null }>(
      work.manager,
      sql`SELECT coalesce(earlier.series_id, earlier.id) AS series_id,
            coalesce(earlier.series_date, earlier.week_time_id) AS series_date,
            (SELECT g.id FROM week_goals g
             WHERE g.project_id = earlier.project_id AND g.week_time_id = ${week} AND g.deleted_at IS NULL
               AND (g.series_id = coalesce(earlier.series_id, earlier.id) OR g.name = earlier.name)
             ORDER BY g.series_id IS NULL, g.number LIMIT 1) AS found
          FROM week_goals earlier WHERE earlier.id = ${goalId}`,
    );
    if (found) return found;

    const goal = await GOALS.load(work.manager, goalId);
    // A weekly goal's counterpart is its next copy, made early, so that the repeat adds no second one.
    const repeat = goal.repeat_frequency === 'WEEKLY' && { ...series, is_repeated: true };
    return (await this.goals.create(work, { ...copyOfGoal(goal, week), ...repeat })).id;
  }
}
