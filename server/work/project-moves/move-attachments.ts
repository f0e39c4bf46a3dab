import { NEXT_VERSION } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { update, insertMany } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf } from '../../platform/utils/collections';
import { CommentEntity } from '../../records/comments/comment.entity';
import { NotificationEntity } from '../../records/notifications/notification.entity';
import { FormerCodeEntity } from '../../records/registry/former-code.entity';
import { SearchEntryEntity } from '../../records/search/search-entry.entity';
import { trashRefresh } from '../../records/trash/move-to-trash';
import { TrashEntity } from '../../records/trash/trash.entity';
import { RelationEntity } from '../relations/relation.entity';
import { type Move } from './move';
import { hideClients, showClientsAgain } from './move-clients';

/** A record that has moved, with the number that it had. */
export interface Renumbered {
  id: string;
  former_number: number;
  number: number;
  name: string;
}

/** Takes along all that names the records' project. Files and history go by a record's id alone. */
export async function moveAttachments(
  tx: Transaction,
  move: Move,
  records: Renumbered[],
  changesClients: boolean,
): Promise<void> {
  const { source, target } = move;
  const ids = idsOf(records);
  const project_id = target.id;
  const hidden = changesClients ? await hideClients(tx, move, ids) : undefined;
  await showClientsAgain(tx, move);
  const comments = await update(
    tx,
    CommentEntity,
    { entity_id: ids },
    { project_id, version: NEXT_VERSION },
    { returning: ['id'] },
  );
  await update(tx, SearchEntryEntity, { id: [...ids, ...idsOf(comments)] }, { project_id });
  await update(tx, NotificationEntity, { entity_id: ids }, { project_id });
  await update(tx, RelationEntity, { to_id: ids }, { to_project_id: project_id });
  // Sub-tasks that were deleted earlier can still be restored.
  const trashed = await update(
    tx,
    TrashEntity,
    { id: ids },
    { project_id, number: sql`(SELECT number FROM tasks WHERE tasks.id = trash.id)` },
    { returning: ['id'] },
  );
  if (trashed.length > 0) tx.push(trashRefresh(source.id), trashRefresh(target.id));
  const codes = records.map(({ id, name, former_number }) => ({
    project_id: source.id,
    number: former_number,
    record_id: id,
    moved_at: tx.now,
    name,
    estimate_hour: id === move.record.id ? move.record.estimate_hour : null,
    changed_clients: changesClients,
    hidden_comment_ids: (id === move.record.id && hidden?.commentIds) || [],
    hidden_reporter_id: (id === move.record.id && hidden?.reporterId) || null,
  }));
  await insertMany(tx, FormerCodeEntity, codes);
}
