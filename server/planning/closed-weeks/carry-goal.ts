import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { query, queryIds, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { BlockersService } from '../../work/blockers/blockers.service';
import type { ProjectScope } from '../../work/projects/project-access';
import { GoalInWeek } from '../../work/week-goals/goal-in-week';
import { GOALS } from '../../work/week-goals/week-goal.presenter';
import { WeekGoalsService } from '../../work/week-goals/week-goals.service';

/** Continues a goal in a later week, with its place in its milestone and its open blockers. */
@Injectable()
export class CarryGoal {
  constructor(
    private readonly goals: WeekGoalsService,
    private readonly goalInWeek: GoalInWeek,
    private readonly blockers: BlockersService,
  ) {}

  /** Returns the id of the goal that continues it. */
  async run(work: Work, project: ProjectScope, goalId: string, week: Day): Promise<string> {
    const { manager } = work;
    const goal = await GOALS.load(manager, goalId);
    const next = await GOALS.load(manager, await this.goalInWeek.idOf(work, goalId, week));
    if (goal.milestone_id && !next.milestone_id)
      await this.goals.update(work, { project, goal: next }, { milestone_id: goal.milestone_id });
    // The next copy of a repeating goal that was met is a goal of its own.
    if (!goal.is_repeated || goal.status !== 'COMPLETED') await joinGroups(work, [goalId, next.id]);

    const blockerIds = await queryIds(
      manager,
      sql`SELECT id FROM blockers WHERE week_goal_id = ${goalId} AND deleted_at IS NULL
            AND status <> '30COMPLETED' ORDER BY created_at, id`,
    );
    for (const id of blockerIds) await this.blockers.update(work, id, { week_goal_id: next.id });
    return next.id;
  }
}

/** Either goal may be in a group already, since weeks can be closed in any order. */
async function joinGroups({ manager }: Work, ids: string[]): Promise<void> {
  await query(
    manager,
    sql`UPDATE week_goals SET carry_group_id = ${crypto.randomUUID()}
        WHERE id = ANY(${ids})
          OR carry_group_id = ANY(ARRAY(SELECT carry_group_id FROM week_goals WHERE id = ANY(${ids})))`,
  );
}
