import { subMinutes } from 'date-fns/subMinutes';
import type { Day } from '../../contract/dates';
import { UNDO_MINUTES } from '../../contract/trash';
import { query, sql } from '../../platform/database/sql';
import { idsOf } from '../../platform/records';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';

// Setting a field back does not undo all that changing it did: the work would count as finished today,
// and by someone else. So these changes note how things stood, and an undo puts that back.

export interface Standing {
  deadline: Day | null;
  latest_deadline: Day | null;
  finished_at: string | null;
  finished_by: string | null;
}

export const losesStanding = (before: Standing, after: Standing): boolean =>
  before.deadline !== after.deadline || (!!before.finished_at && !after.finished_at);

/** Call it before the change touches `completions`. */
export async function noteFormerProgress(
  { manager, now }: SystemWork,
  records: (Standing & { record_id: string })[],
): Promise<void> {
  if (records.length === 0) return;
  await query(
    manager,
    sql`INSERT INTO former_progress
        SELECT record_id, ${now}, deadline, latest_deadline, finished_at, finished_by,
          (SELECT coalesce(jsonb_agg(c), '[]') FROM completions c WHERE c.record_id = former.record_id)
        FROM jsonb_populate_recordset(NULL::former_progress, ${JSON.stringify(records)}) AS former
        ON CONFLICT (record_id) DO UPDATE SET
          (changed_at, deadline, latest_deadline, finished_at, finished_by, shares) = (excluded.changed_at,
            excluded.deadline, excluded.latest_deadline, excluded.finished_at, excluded.finished_by, excluded.shares)`.prepared(),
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
 * they did a moment ago, and returns them: their progress needs no other recording.
 */
export async function putBackFormerProgress(
  { manager, now }: SystemWork,
  kind: keyof typeof KINDS,
  ids: string[],
): Promise<string[]> {
  const { table, finishedAt, columns } = KINDS[kind];
  const restored = await query<{ id: string; shares: object[] }>(
    manager,
    sql`UPDATE ${table} r SET ${columns} FROM former_progress former
        WHERE r.id = ANY(${ids}) AND record_id = r.id AND changed_at > ${subMinutes(now, UNDO_MINUTES)}
          AND r.deadline IS NOT DISTINCT FROM former.deadline
          AND (r.${finishedAt} IS NULL) = (former.finished_at IS NULL)
        RETURNING r.id, former.shares`,
  );
  const restoredIds = idsOf(restored);
  if (restoredIds.length === 0) return [];

  const shares = JSON.stringify(restored.flatMap((record) => record.shares));
  for (const statement of [
    sql`DELETE FROM former_progress WHERE record_id = ANY(${restoredIds})`,
    sql`DELETE FROM completions WHERE record_id = ANY(${restoredIds})`,
    sql`INSERT INTO completions SELECT * FROM jsonb_populate_recordset(NULL::completions, ${shares})`,
  ])
    await query(manager, statement);
  return restoredIds;
}
