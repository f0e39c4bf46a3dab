import type { Day } from '../../contract/dates';
import {
  FREQUENCIES,
  type Frequency,
  frequencyAsked,
  type RepeatInput,
} from '../../contract/recurrence';
import { query, sql } from '../../platform/database/sql';
import { BooleanField, EnumField } from '../../platform/http/fields/input-fields';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { refreshInProject } from '../../records/registry/record-events';

// A repeating goal or task, and its copies, are a series. Each of them shows the series' frequency.

export class Repeats implements RepeatInput {
  @BooleanField({ description: 'True alone means weekly.' })
  is_repeated?: boolean;

  @EnumField(FREQUENCIES, { nullable: true, description: 'Changing it ends the earlier series.' })
  repeat_frequency?: Frequency | null;
}

/** Null in the record that begins a series. */
export interface SeriesColumns {
  series_id: string | null;
  series_date: Day | null;
}

export const SERIES_TABLES = { goal: sql`week_goals`, task: sql`tasks` };

/** The input with its two ways of saying so folded into `repeat_frequency`. */
export function withFrequency<Input extends RepeatInput>(
  { is_repeated, ...input }: Input,
  current: Frequency | null = null,
): Omit<Input, 'is_repeated'> & { repeat_frequency: Frequency | null } {
  return { ...input, repeat_frequency: frequencyAsked({ ...input, is_repeated }, current) };
}

/**
 * Call it before a record's frequency changes. The others in its series stop repeating, so it does
 * not matter on which of them someone turns it off. This record may then begin a new series.
 */
export async function endSeries(
  work: Work,
  kind: keyof typeof SERIES_TABLES,
  { id, project_id }: { id: string; project_id: string },
): Promise<void> {
  const table = SERIES_TABLES[kind];
  const others = await query(
    work.manager,
    sql`UPDATE ${table} SET repeat_frequency = NULL, version = version + 1
        WHERE project_id = ${project_id} AND repeat_frequency IS NOT NULL AND id <> ${id}
          AND coalesce(series_id, id) = (SELECT coalesce(series_id, id) FROM ${table} WHERE id = ${id})
        RETURNING id`,
  );
  await query(
    work.manager,
    sql`UPDATE ${table} SET series_id = NULL, series_date = NULL WHERE id = ${id}`,
  );
  if (kind === 'task')
    await query(work.manager, sql`UPDATE tasks SET turn_week = NULL WHERE id = ${id}`);
  if (others.length > 0) work.push(refreshInProject(project_id, kind));
}

/**
 * Call it before a carry. A carried task does not take its series' next turn, so it keeps the week and the
 * due date from which the next copy counts. The task that begins a monthly series counts from its own.
 */
export async function keepTurns({ manager }: Work, taskIds: string[]): Promise<void> {
  await query(
    manager,
    sql`UPDATE tasks SET turn_week = week_time_id, turn_deadline = deadline,
          series_date = coalesce(series_date, deadline, week_time_id)
        WHERE id = ANY(${taskIds}) AND repeat_frequency IS NOT NULL
          AND (turn_week IS NULL OR turn_week >= week_time_id)`,
  );
}
