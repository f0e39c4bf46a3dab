import { LIMITS } from '../../contract/limits';
import { defineMessages } from '../../contract/messages';
import { type RelationType } from '../../contract/relations';
import { exists, queryOne, Sql, sql } from '../../platform/database/sql';
import { invalid, conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { workWithId } from '../blocked-work/work-sql';
import { RelatedRecord } from './relations.dto';

const MESSAGES = defineMessages('relation', {
  toItself: 'A task or a bug cannot be related to itself',
  exists: 'These two are already related in this way',
  blockingRing: '{to} already blocks {from}, directly or through other work',
  duplicateRing: '{to} is itself a duplicate of {from}',
  secondOriginal: '{from} is already marked as a duplicate',
  tooMany: 'A task or a bug can have at most {max} relations',
});

/** Call it under `lockRelations`. Those of deleted records count too, since they may be restored. */
export async function assertCanRelate(
  { manager }: Transaction,
  type: RelationType,
  from: RelatedRecord,
  to: RelatedRecord,
): Promise<void> {
  if (from.id === to.id) throw invalid('to_id', MESSAGES.toItself);
  const countAt = (id: string): Sql =>
    sql`(SELECT count(*) FROM relations WHERE ${id} IN (from_id, to_id))`;
  const links = sql`relations WHERE type = ${type}`;
  const found = await queryOne<
    Record<'is_there' | 'is_reversed' | 'is_ring' | 'has_original', boolean> & { most: number }
  >(
    manager,
    sql`WITH RECURSIVE reached (id) AS (
          SELECT ${to.id}::uuid
          UNION SELECT to_id FROM reached, ${links} AND from_id = reached.id AND type <> 'RELATES')
        SELECT ${exists(sql`${links} AND from_id = ${from.id} AND to_id = ${to.id}`)} AS is_there,
          ${exists(sql`${links} AND from_id = ${to.id} AND to_id = ${from.id}`)} AS is_reversed,
          ${exists(sql`reached WHERE id = ${from.id}`)} AS is_ring,
          ${exists(sql`relations link, ${workWithId(sql`link.to_id`)} AS original WHERE type = 'DUPLICATES' AND from_id = ${from.id}`)}
            AS has_original,
          greatest(${countAt(from.id)}, ${countAt(to.id)}) AS most`,
  );
  const codes = { from: from.prefix_code, to: to.prefix_code };
  if (found.is_there || (type === 'RELATES' && found.is_reversed))
    throw conflict(MESSAGES.exists, 'to_id');
  if (found.is_ring)
    throw conflict(
      (type === 'BLOCKS' ? MESSAGES.blockingRing : MESSAGES.duplicateRing)(codes),
      'to_id',
    );
  if (type === 'DUPLICATES' && found.has_original)
    throw conflict(MESSAGES.secondOriginal({ from: codes.from }), 'from_id');
  if (found.most >= LIMITS.relations) throw conflict(MESSAGES.tooMany({ max: LIMITS.relations }));
}
