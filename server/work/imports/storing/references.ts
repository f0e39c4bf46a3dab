import { type Day, mondayOf, startOfDayIn } from '../../../contract/dates';
import { LIMITS } from '../../../contract/limits';
import { authorStamp } from '../../../platform/database/record.entity';
import { query, sql } from '../../../platform/database/sql';
import { insertMany } from '../../../platform/database/writes';
import type { Transaction } from '../../../platform/unit-of-work/unit-of-work';
import { assertDefined, groupBy } from '../../../platform/utils/collections';
import { FeatureEntity } from '../../features/feature.entity';
import { FEATURES } from '../../features/feature.presenter';
import { type TaskPlan, UNPLANNED } from '../../tasks/task-rules';
import type { CreateGoal } from '../../week-goals/week-goals.dto';
import type { WeekGoalsService } from '../../week-goals/week-goals.service';
import type { Placement } from '../planning/placement';
import type { Plan } from '../planning/plan';
import type { Lookups } from '../reading/lookups';

/** Turns what a plan says in words into what a row stores. */
export interface References {
  planOf: (placement: Placement | null) => TaskPlan;
  featureIdOf: (name: string | null) => string;
  instantOf: (day: Day) => Date;
}

const keyOfGoal = ({ week, goal }: Placement): string => `${week} ${goal?.toLowerCase()}`;

/** Adds the goals that are missing. One of a past week whose tasks are all done was met. */
export async function provideGoals(
  tx: Transaction,
  goals: WeekGoalsService,
  project_id: string,
  { additions, updates }: Plan,
  today: Day,
): Promise<References['planOf']> {
  const existing = await query<Placement & { id: string }>(
    tx.manager,
    sql`SELECT id, week_time_id AS week, name AS goal FROM week_goals
        WHERE project_id = ${project_id} AND deleted_at IS NULL ORDER BY number DESC`,
  );
  const ids = new Map(existing.map((goal) => [keyOfGoal(goal), goal.id]));

  const withoutGoal = [...additions, ...updates].flatMap(({ placement, doneOn }) =>
    placement?.goal && !ids.has(keyOfGoal(placement)) ? { ...placement, doneOn } : [],
  );
  const missing = [...groupBy(withoutGoal, keyOfGoal).values()].map((tasks): CreateGoal => {
    const { week, goal } = assertDefined(tasks[0]);
    const isMet = week < mondayOf(today) && tasks.every(({ doneOn }) => doneOn);
    const status = isMet ? 'COMPLETED' : 'TO_DO';
    return { project_id, week_time_id: week, name: assertDefined(goal), type: 'GOAL', status };
  });
  while (missing.length > 0)
    for (const goal of await goals.createMany(tx, missing.splice(0, LIMITS.bulkItems)))
      ids.set(keyOfGoal({ week: goal.week_time_id, goal: goal.name }), goal.id);

  return (placement) =>
    placement
      ? {
          week_time_id: placement.week,
          week_goal_id: placement.goal && assertDefined(ids.get(keyOfGoal(placement))),
        }
      : UNPLANNED;
}

/** Adds the features that are missing. */
export async function provideFeatures(
  tx: Transaction,
  project_id: string,
  { additions, updates }: Plan,
): Promise<References['featureIdOf']> {
  const existing = await FEATURES.where(tx.manager, sql`f.project_id = ${project_id}`);
  const ids = new Map(existing.map(({ name, id }) => [name.toLowerCase(), id]));

  const missing = [];
  const wanted = [...additions.map(({ values }) => values), ...updates.map((each) => each.changes)];
  for (const { feature: name } of wanted) {
    if (!name || ids.has(name.toLowerCase())) continue;
    const feature = { ...authorStamp(tx), project_id, name, level: 1, is_general: false };
    ids.set(name.toLowerCase(), feature.id);
    missing.push(feature);
  }
  await insertMany(tx, FeatureEntity, missing);

  const general = assertDefined(existing.find(({ is_general }) => is_general));
  return (name) => (name ? assertDefined(ids.get(name.toLowerCase())) : general.id);
}

/** Remembers each day, since time zones are slow and a file has few days. */
export function instantsUpTo(now: Date, { today, timeZone }: Lookups): References['instantOf'] {
  const instants = new Map<Day, Date>();
  return (day) => {
    if (day >= today) return now;
    const instant = instants.get(day) ?? startOfDayIn(timeZone, day);
    instants.set(day, instant);
    return instant;
  };
}
