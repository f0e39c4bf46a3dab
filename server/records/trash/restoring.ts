import { HttpStatus } from '@nestjs/common';
import type { VersionedRecord } from '../../contract/realtime';
import { eventTypeOf, factsOf, nounOf, type TrashKind } from '../../contract/record-kinds';
import { NEXT_VERSION, type AuthoredEntity } from '../../platform/database/record.entity';
import { query, queryIds, type Sql, sql } from '../../platform/database/sql';
import { type EntityClass, tableOf } from '../../platform/database/tables';
import { update } from '../../platform/database/writes';
import { ApiError } from '../../platform/errors/api-error';
import {
  type DomainEvent,
  type EventSubject,
  loggedEvent,
  type Push,
} from '../../platform/unit-of-work/domain-event';
import { type Notice, NOTICES, notifying } from '../../platform/unit-of-work/notice';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import type { Restoring } from '../registry/kind';
import { pushInProject } from '../registry/record-events';
import type { TrashEntity } from './trash.entity';
import { TRASH_ERRORS } from './trash.messages';

// What the restoring of every kind has in common.

/** A restored row is indexed for search again, and with the longest texts more could outlast a statement's limit. */
const ROWS_PER_STATEMENT = 50;

/** Their versions rise past those that their deletions were pushed with. */
export async function undelete(
  tx: Transaction,
  entity: EntityClass<AuthoredEntity>,
  where: Sql,
): Promise<string[]> {
  const ids = await queryIds(tx.manager, sql`SELECT id FROM ${tableOf(entity)} WHERE ${where}`);
  const values = { deleted_at: null, deletion_id: null, version: NEXT_VERSION };
  for (let start = 0; start < ids.length; start += ROWS_PER_STATEMENT)
    await update(tx, entity, { id: ids.slice(start, start + ROWS_PER_STATEMENT) }, values);
  return ids;
}

/** Exactly the rows that went with these deletions. */
export const bringBack = (
  { tx, project, deletionIds }: Restoring,
  entity: EntityClass<AuthoredEntity>,
): Promise<string[]> =>
  undelete(tx, entity, sql`project_id = ${project.id} AND deletion_id = ANY(${deletionIds})`);

/** Offboarding does not look in the trash, so open work is unassigned from these members when it is restored. */
export const DEACTIVATED_IDS = sql`SELECT id FROM members WHERE status <> 'Active'`;

type Parent = Pick<TrashEntity, 'id' | 'kind' | 'name'>;

/** Its `data` is the entry of the trash that has to be restored too. */
export const parentConflict = (
  parent: Parent,
  reason: typeof TRASH_ERRORS.parentInTrash,
): ApiError =>
  new ApiError(HttpStatus.CONFLICT, reason({ noun: nounOf(parent.kind), name: parent.name }), {
    data: pick(parent, ['id', 'kind', 'name']),
  });

/** Refuses while one of the records that `parentIds` selects is deleted, and names what to restore. */
export async function assertNotInTrash(
  tx: Transaction,
  entity: EntityClass<AuthoredEntity>,
  parentIds: Sql,
): Promise<void> {
  const [parent] = await query<Parent>(
    tx.manager,
    sql`SELECT trash.id, kind, trash.name FROM ${tableOf(entity)} parent JOIN trash USING (deletion_id)
        WHERE parent.id IN (${parentIds}) LIMIT 1`,
  );
  if (parent) throw parentConflict(parent, TRASH_ERRORS.parentInTrash);
}

export function restoredEvent(
  subject: EventSubject,
  pushes: Push[],
  notice: Partial<Notice> = {},
): DomainEvent {
  const event = loggedEvent(eventTypeOf(subject.kind, 'restored'), subject, ...pushes);
  return notifying(event, {
    action: 'UPDATE',
    message: NOTICES.restored,
    to: [],
    toFollowers: !!factsOf(subject.kind).notified,
    ...notice,
  });
}

/** For a record that staff and clients see alike. */
export function recordRestored(
  kind: TrashKind,
  record: VersionedRecord & { project_id: string } & ({ name: string } | { content: string }),
  notice?: Partial<Notice>,
): DomainEvent {
  const { id, project_id } = record;
  const name = 'name' in record ? record.name : record.content;
  return restoredEvent(
    { kind, id, project_id, name },
    [pushInProject(project_id, upsertOf(kind, record))],
    notice,
  );
}
