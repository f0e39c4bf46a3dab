import {
  FREQUENCIES,
  type Frequency,
  frequencyAsked,
  type RepeatInput,
} from '../../contract/recurrence';
import { NEXT_VERSION } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { type EntityClass, tableOf } from '../../platform/database/tables';
import { update } from '../../platform/database/writes';
import { BooleanField, EnumField } from '../../platform/http/fields/input-fields';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { refreshInProject } from '../../records/registry/record-events';
import type { WeekGoalEntity } from './week-goal.entity';

// A repeating goal or task, and its copies, are a series. Each of them shows the series' frequency.

export class Repeats implements RepeatInput {
  @BooleanField({ description: 'True alone means weekly.' })
  is_repeated?: boolean;

  @EnumField(FREQUENCIES, { nullable: true, description: 'Changing it ends the earlier series.' })
  repeat_frequency?: Frequency | null;
}

/** Null in the record that begins a series. */
export type SeriesColumns = Pick<WeekGoalEntity, 'series_id' | 'series_date'>;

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
  tx: Transaction,
  kind: 'goal' | 'task',
  entity: EntityClass<
    Pick<WeekGoalEntity, 'id' | 'version' | 'repeat_frequency' | keyof SeriesColumns>
  >,
  { id, project_id }: { id: string; project_id: string },
): Promise<void> {
  const others = sql`project_id = ${project_id} AND repeat_frequency IS NOT NULL AND id <> ${id}
    AND coalesce(series_id, id) = (SELECT coalesce(series_id, id) FROM ${tableOf(entity)} WHERE id = ${id})`;
  const stop = { repeat_frequency: null, version: NEXT_VERSION };
  const stopped = await update(tx, entity, others, stop, { returning: ['id'] });
  await update(tx, entity, { id }, { series_id: null, series_date: null });
  if (stopped.length > 0) tx.push(refreshInProject(project_id, kind));
}
