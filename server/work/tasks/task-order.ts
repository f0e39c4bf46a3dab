import { generateKeyBetween, generateNKeysBetween } from 'fractional-indexing';
import { query, queryIds, queryOne, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { refreshInProject } from '../../records/registry/record-events';

// A project's tasks share one order, of which each column shows a part. Deleted tasks keep their
// keys, so a drop after a card that has just gone still lands in the right place. All of this runs
// under the project's lock, which is why two drops into one gap get different keys.

/** Keys grow by a character for about every six drops into one gap. */
const LONGEST_KEY = 64;

export interface Slot {
  number: number;
  position: string;
}

/** Takes the next numbers, with places at the end of the project's order. */
export async function takeSlots(
  { manager }: Work,
  projectId: string,
  count: number,
): Promise<Slot[]> {
  const { last_number, last_position } = await queryOne<{
    last_number: number;
    last_position: string | null;
  }>(
    manager,
    sql`INSERT INTO project_counters AS counter VALUES (${projectId}, ${count})
        ON CONFLICT (project_id) DO UPDATE SET last_number = counter.last_number + excluded.last_number
        RETURNING last_number,
          (SELECT max(position) FROM tasks WHERE project_id = ${projectId}) AS last_position`.prepared(),
  );
  return generateNKeysBetween(last_position, null, count).map((position, index) => ({
    position,
    number: last_number - count + index + 1,
  }));
}

/** The key right after a task, or at the very top for null. */
export async function positionAfter(
  work: Work,
  projectId: string,
  afterId: string | null,
): Promise<string> {
  const { above, below } = await queryOne<{ above: string | null; below: string | null }>(
    work.manager,
    sql`SELECT above, (
          SELECT min(position) FROM tasks WHERE project_id = ${projectId} AND position > coalesce(above, '')
        ) AS below
        FROM (SELECT (SELECT position FROM tasks WHERE id = ${afterId} AND project_id = ${projectId}) AS above) AS task`.prepared(),
  );
  if (afterId && !above) throw invalid('after_id', 'There is no such task in this project');

  const position = generateKeyBetween(above, below);
  if (position.length <= LONGEST_KEY) return position;
  await respace(work, projectId);
  return positionAfter(work, projectId, afterId);
}

async function respace(work: Work, projectId: string): Promise<void> {
  const ids = await queryIds(
    work.manager,
    sql`SELECT id FROM tasks WHERE project_id = ${projectId} ORDER BY position`,
  );
  await query(
    work.manager,
    sql`UPDATE tasks SET position = spaced.position, version = version + 1
        FROM unnest(${ids}::uuid[], ${generateNKeysBetween(null, null, ids.length)}::text[])
          AS spaced (id, position)
        WHERE tasks.id = spaced.id`,
  );
  work.push(refreshInProject(projectId, 'task'));
}
