import { subMinutes } from 'date-fns/subMinutes';
import { UNDO_MINUTES } from '../../contract/trash';
import type { AuthoredEntity } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import {
  columnNamesOf,
  type EntityClass,
  identifier,
  tableOf,
} from '../../platform/database/tables';
import { deleteFrom, insertMany, insertOne } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { CompletionEntity } from './completion.entity';
import { FormerProgressEntity } from './former-progress.entity';
import type { ProgressChange } from './progress';

// Setting a field back does not undo all that changing it did: the work would count as finished today,
// and by someone else. So these changes save the earlier state, and an undo restores it.

/** Call it before the change touches `completions`. */
export async function saveFormerProgress(
  tx: Transaction,
  changes: ProgressChange[],
): Promise<void> {
  const records = changes.flatMap(({ before, after }) =>
    before && (before.deadline !== after.deadline || (before.finishedAt && !after.finishedAt))
      ? {
          record_id: before.id,
          deadline: before.deadline,
          latest_deadline: before.latestDeadline,
          finished_at: before.finishedAt,
          finished_by: before.finishedBy,
        }
      : [],
  );
  if (records.length === 0) return;
  const values = {
    changed_at: tx.now,
    changed_by: tx.actor.id,
    deadline: sql`deadline`,
    latest_deadline: sql`latest_deadline`,
    finished_at: sql`finished_at`,
    finished_by: sql`finished_by`,
    completion: sql`(SELECT to_jsonb(c) FROM completions c WHERE c.record_id = former.record_id)`,
  };
  await insertOne(
    tx,
    FormerProgressEntity,
    { ...values, record_id: sql`record_id` },
    {
      from: sql`jsonb_populate_recordset(NULL::former_progress, ${JSON.stringify(records)}) AS former`,
      onConflict: { on: ['record_id'], update: columnNamesOf(FormerProgressEntity) },
      prepared: true,
    },
  );
}

/**
 * For records whose fields an undo has just set back. It restores the completions of those that are now as
 * they were before the actor's own change a moment ago. The caller restores their own columns from the result.
 */
export async function takeFormerProgress<Row extends AuthoredEntity>(
  tx: Transaction,
  entity: EntityClass<Row>,
  finishedAt: keyof Row & string,
  ids: string[],
): Promise<FormerProgressEntity[]> {
  const taken = await deleteFrom(
    tx,
    FormerProgressEntity,
    sql`record_id = ANY(${ids}) AND changed_by = ${tx.actor.id} AND changed_at > ${subMinutes(tx.now, UNDO_MINUTES)}
      AND EXISTS (SELECT FROM ${tableOf(entity)} r WHERE r.id = record_id
        AND r.deadline IS NOT DISTINCT FROM former_progress.deadline
        AND (r.${identifier(finishedAt)} IS NULL) = (former_progress.finished_at IS NULL))`,
    { returning: columnNamesOf(FormerProgressEntity) },
  );
  const completions = taken.flatMap(({ completion }) => completion ?? []);
  await insertMany(tx, CompletionEntity, completions, { onConflict: 'skip' });
  return taken;
}
