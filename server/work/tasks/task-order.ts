import { generateKeyBetween, generateNKeysBetween } from 'fractional-indexing';
import { NEXT_VERSION } from '../../platform/database/record.entity';
import { queryIds, queryOne, queryValue, sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import { insertOne, updateEach } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { refreshInProject } from '../../records/registry/record-events';
import { notInProject } from '../projects/project-references';
import { ProjectCounterEntity } from '../projects/project.entity';
import { TaskEntity } from './task.entity';

// A project's tasks share one order, of which each column shows a part. Deleted tasks keep their
// keys, so a drop after a card that has just gone still lands in the right place. All of this runs
// under the project's lock, which is why two drops into one gap get different keys.

/** Keys grow by a character for about every six drops into one gap. */
const LONGEST_KEY = 64;

export type NumberAndPosition = Pick<TaskEntity, 'number' | 'position'>;

/** Takes the next numbers, with places at the end of the project's order. */
export async function takeNumbersAndPositions(
  tx: Transaction,
  project_id: string,
  count: number,
): Promise<NumberAndPosition[]> {
  const added = { last_number: sql`project_counters.last_number + excluded.last_number` };
  const [[counter], lastPosition] = await pipelined(
    insertOne(
      tx,
      ProjectCounterEntity,
      { project_id, last_number: count },
      {
        onConflict: { on: ['project_id'], update: added },
        returning: ['last_number'],
        prepared: true,
      },
    ),
    queryValue<string | null>(
      tx.manager,
      sql`SELECT max(position) FROM tasks WHERE project_id = ${project_id}`.prepared(),
    ),
  );
  return generateNKeysBetween(lastPosition, null, count).map((position, index) => ({
    position,
    number: assertDefined(counter).last_number - count + index + 1,
  }));
}

/** The key right after a task, or at the very top for null. */
export async function positionAfter(
  tx: Transaction,
  projectId: string,
  afterId: string | null,
): Promise<string> {
  const { above, below } = await queryOne<{ above: string | null; below: string | null }>(
    tx.manager,
    sql`SELECT above, (
          SELECT min(position) FROM tasks WHERE project_id = ${projectId} AND position > coalesce(above, '')
        ) AS below
        FROM (SELECT (SELECT position FROM tasks WHERE id = ${afterId} AND project_id = ${projectId}) AS above) AS task`.prepared(),
  );
  if (afterId && !above) throw notInProject('after_id');

  const position = generateKeyBetween(above, below);
  if (position.length <= LONGEST_KEY) return position;
  await respace(tx, projectId);
  return positionAfter(tx, projectId, afterId);
}

async function respace(tx: Transaction, projectId: string): Promise<void> {
  const ids = await queryIds(
    tx.manager,
    sql`SELECT id FROM tasks WHERE project_id = ${projectId} ORDER BY position`,
  );
  const positions = generateNKeysBetween(null, null, ids.length);
  const rows = ids.map((id, index) => ({ id, position: positions[index] }));
  await updateEach(tx, TaskEntity, rows, { version: NEXT_VERSION });
  tx.push(refreshInProject(projectId, 'task'));
}
