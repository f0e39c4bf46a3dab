import { queryIds, queryOne, sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf, missingFrom } from '../../platform/utils/collections';
import { CommentEntity } from '../../records/comments/comment.entity';
import { BugEntity } from '../bugs/bug.entity';
import { TaskEntity } from '../tasks/task.entity';
import { isBug, type Move } from './move';

// One project's Clients must not learn who another's are, or what they have said.

interface Hidden {
  commentIds: string[];
  reporterId?: string;
}

function setReporter(tx: Transaction, { record }: Move, created_by: string): Promise<unknown> {
  const { id } = record;
  return isBug(record)
    ? update(tx, BugEntity, { id }, { created_by })
    : update(tx, TaskEntity, { id }, { created_by });
}

/** Comments become internal, and whoever moves the record stands in for a Client who reported or resolved it. */
export async function hideClients(tx: Transaction, move: Move, ids: string[]): Promise<Hidden> {
  const { record, target } = move;
  const comments = await update(
    tx,
    CommentEntity,
    { entity_id: ids, is_internal: false },
    { is_internal: true },
    { returning: ['id'] },
  );
  const [reporterId, resolverId] = isBug(record)
    ? [record.creator_id, record.resolved_by]
    : [record.created_by];
  const clientIds = await queryIds(
    tx.manager,
    sql`SELECT id FROM members WHERE id = ANY(${[reporterId, resolverId]}) AND type = 'Client'`,
  );
  const strangerIds = missingFrom(target.stakeholder_ids, clientIds);
  if (strangerIds.includes(reporterId)) await setReporter(tx, move, tx.actor.id);
  if (resolverId && strangerIds.includes(resolverId))
    await update(tx, BugEntity, { id: record.id }, { resolved_by: tx.actor.id });
  return { commentIds: idsOf(comments), reporterId: strangerIds.find((id) => id === reporterId) };
}

/** For a record that returns to a project in which it has been. */
export async function showClientsAgain(tx: Transaction, move: Move): Promise<void> {
  const earlier = sql`former_codes WHERE record_id = ${move.record.id} AND project_id = ${move.target.id}`;
  const { comment_ids, reporter_id } = await queryOne<{
    comment_ids: string[];
    reporter_id: string | null;
  }>(
    tx.manager,
    sql`SELECT ARRAY(SELECT unnest(hidden_comment_ids) FROM ${earlier}) AS comment_ids,
          (SELECT hidden_reporter_id FROM ${earlier} AND hidden_reporter_id IS NOT NULL LIMIT 1) AS reporter_id`,
  );
  await update(tx, CommentEntity, { id: comment_ids }, { is_internal: false });
  if (reporter_id) await setReporter(tx, move, reporter_id);
}
