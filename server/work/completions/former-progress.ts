import { subMinutes } from 'date-fns/subMinutes';
import { UNDO_MINUTES } from '../../contract/trash';
import { query, queryIds, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { ProgressChange } from './progress';

// Setting a field back does not undo all that changing it did: the work would count as finished today,
// and by someone else. So these changes note how things stood, and an undo puts that back.

/** Call it before the change touches `completions`. */
export async function noteFormerProgress(
  { manager, now, actor }: Work,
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
  await query(
    manager,
    sql`INSERT INTO former_progress
          (record_id, changed_at, changed_by, deadline, latest_deadline, finished_at, finished_by, completion)
        SELECT record_id, ${now}, ${actor.id}, deadline, latest_deadline, finished_at, finished_by,
          (SELECT to_jsonb(c) FROM completions c WHERE c.record_id = former.record_id)
        FROM jsonb_populate_recordset(NULL::former_progress, ${JSON.stringify(records)}) AS former
        ON CONFLICT (record_id) DO UPDATE SET
          (changed_at, changed_by, deadline, latest_deadline, finished_at, finished_by, completion) = (
            excluded.changed_at, excluded.changed_by, excluded.deadline, excluded.latest_deadline,
            excluded.finished_at, excluded.finished_by, excluded.completion)`.prepared(),
  );
}

const KINDS = {
  task: {
    table: sql`tasks`,
    finishedAt: sql`completed_at`,
    columns: sql`completed_at = former.finished_at, latest_deadline = former.latest_deadline`,
  },
  bug: {
    table: sql`bugs`,
    finishedAt: sql`resolved_at`,
    columns: sql`resolved_at = former.finished_at, resolved_by = former.finished_by`,
  },
};

/**
 * For records whose fields an undo has just set back. It believes that only of those that now stand as
 * they did before the actor's own change a moment ago, and returns them.
 */
export async function putBackFormerProgress(
  { manager, now, actor }: Work,
  kind: keyof typeof KINDS,
  ids: string[],
): Promise<string[]> {
  const { table, finishedAt, columns } = KINDS[kind];
  const restoredIds = await queryIds(
    manager,
    sql`UPDATE ${table} r SET ${columns} FROM former_progress former
        WHERE r.id = ANY(${ids}) AND record_id = r.id AND changed_by = ${actor.id}
          AND changed_at > ${subMinutes(now, UNDO_MINUTES)}
          AND r.deadline IS NOT DISTINCT FROM former.deadline
          AND (r.${finishedAt} IS NULL) = (former.finished_at IS NULL)
        RETURNING r.id`,
  );
  if (restoredIds.length === 0) return [];
  await query(
    manager,
    sql`WITH former AS (DELETE FROM former_progress WHERE record_id = ANY(${restoredIds}) RETURNING completion)
        INSERT INTO completions SELECT (jsonb_populate_record(NULL::completions, completion)).*
        FROM former WHERE completion IS NOT NULL ON CONFLICT DO NOTHING`,
  );
  return restoredIds;
}
