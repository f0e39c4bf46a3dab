import { refreshOf, STREAMS } from '../../contract/realtime';
import type { TrashKind } from '../../contract/record-kinds';
import {
  type Deletion,
  deletionStamp,
  type AuthoredEntity,
} from '../../platform/database/record.entity';
import { softDelete } from '../../platform/database/rows';
import type { EntityClass } from '../../platform/database/tables';
import { insertMany } from '../../platform/database/writes';
import type { Push } from '../../platform/unit-of-work/domain-event';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import { TrashEntity } from './trash.entity';

interface Trashed {
  kind: TrashKind;
  id: string;
  /** Null for the studio's own trash. */
  project_id: string | null;
  name: string;
  /** The 42 of SHOP-42. Not `number`, which a goal has too and a spread would bring along. */
  codeNumber?: number;
  /** How many records went with it. */
  total_inside?: number;
}

/** Clients have no trash, and hear of none. */
export const trashRefresh = (projectId: string | null): Push => ({
  streams: [projectId ? STREAMS.project(projectId) : STREAMS.staff],
  change: refreshOf('trash'),
});

/** Deletes a record softly. What goes with it is given to `softDelete` with the deletion that this returns. */
export async function moveToTrash(
  tx: Transaction,
  entity: EntityClass<AuthoredEntity>,
  record: Trashed,
): Promise<Deletion> {
  const deletion = deletionStamp(tx.now);
  await softDelete(tx, entity, { id: record.id }, deletion);
  await listInTrash(tx, [{ ...record, ...deletion }]);
  return deletion;
}

/** For records that the caller has marked as deleted. */
export async function listInTrash(tx: Transaction, all: (Trashed & Deletion)[]): Promise<void> {
  const rows = all.map((record) => ({
    ...pick(record, ['id', 'kind', 'project_id', 'name', 'deleted_at', 'deletion_id']),
    number: record.codeNumber,
    total_inside: record.total_inside ?? 0,
    deleted_by: tx.actor.id,
  }));
  await insertMany(tx, TrashEntity, rows);
  tx.push(...[...new Set(all.map(({ project_id }) => project_id))].map(trashRefresh));
}
