import type { EntityManager } from 'typeorm';
import type { Day } from '../../../contract/dates';
import type { Locale } from '../../../contract/locale';
import { msg } from '../../../contract/messages';
import { query, sql } from '../../../platform/database/sql';
import { inEveryLanguage, textIn } from '../../../platform/locale/in-locale';

const DEFAULT_GOAL = msg({ context: 'name of a goal', template: 'Imported' });

/** Names a week's goal for the tasks that name none, in a project that needs one. */
export type DefaultGoals = (week: Day) => string;

/** A week keeps the one that it got before the studio changed its language. */
export async function loadDefaultGoals(
  manager: EntityManager,
  projectId: string,
  studioLocale: Locale,
): Promise<DefaultGoals> {
  const goals = await query<{ week: Day; name: string }>(
    manager,
    sql`SELECT week_time_id AS week, name FROM week_goals
        WHERE project_id = ${projectId} AND deleted_at IS NULL
          AND name = ANY(${inEveryLanguage(DEFAULT_GOAL)}) ORDER BY number DESC`,
  );
  const names = new Map(goals.map(({ week, name }) => [week, name]));
  const newName = textIn(studioLocale, DEFAULT_GOAL);
  return (week) => names.get(week) ?? newName;
}
