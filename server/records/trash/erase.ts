import { Injectable } from '@nestjs/common';
import { TRASH_KINDS, type TrashKind } from '../../contract/record-kinds';
import { queryIds, type Sql, sql } from '../../platform/database/sql';
import { tableOf } from '../../platform/database/tables';
import { deleteFrom } from '../../platform/database/writes';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { unlinkFiles } from '../files/file-links';
import { KindRegistry } from '../registry/kind-registry';
import { FollowEntity } from '../follows/follow.entity';
import { FormerCodeEntity } from '../registry/former-code.entity';

/** A kind comes after those that its records point to. */
export function inRestoreOrder(kinds: KindRegistry): TrashKind[] {
  const depthOf = (kind: TrashKind): number =>
    1 + Math.max(0, ...(kinds.get(kind).trash?.parents ?? []).map(depthOf));
  return TRASH_KINDS.toSorted((a, b) => depthOf(a) - depthOf(b));
}

/** Deletes records for good. Foreign keys take their parts along; logs and ledgers keep their own copies. */
@Injectable()
export class Eraser {
  constructor(private readonly kinds: KindRegistry) {}

  /** Erases the records that match, of every kind that a project's trash holds. */
  async erase(tx: SystemTransaction, where: Sql): Promise<void> {
    for (const name of inRestoreOrder(this.kinds).toReversed()) {
      const { entity, trash } = this.kinds.get(name);
      if (!entity || !trash?.restore) continue;
      const id = await queryIds(tx.manager, sql`SELECT id FROM ${tableOf(entity)} WHERE ${where}`);
      if (id.length === 0) continue;
      await this.eraseAttached(tx, id);
      await deleteFrom(tx, entity, { id });
    }
  }

  async eraseAttached(tx: SystemTransaction, ids: string[]): Promise<void> {
    for (const [, kind] of this.kinds.having('beforeErase')) await kind.beforeErase(tx, ids);
    await deleteFrom(tx, FollowEntity, { record_id: ids });
    await deleteFrom(tx, FormerCodeEntity, { record_id: ids });
    // Callers choose the ids of some records, so one could equal that of a payment, say.
    const owners = this.kinds
      .having('columns')
      .flatMap(([kind, { files }]) => [kind, ...Object.keys(files ?? {})]);
    await unlinkFiles(tx, owners, ids);
  }
}
