import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock/clock';
import { query, sql } from '../../platform/database/sql';
import { deleteFrom } from '../../platform/database/writes';
import { type SystemTransaction, UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { idsOf } from '../../platform/utils/collections';
import { refreshInProject } from '../registry/record-events';
import { Eraser } from './erase';
import { trashRefresh } from './move-to-trash';
import { TrashEntity } from './trash.entity';
import { cutOffAt } from './trash.presenter';

/** Empties each trash of what has expired, in a transaction of its own. */
@Injectable()
export class TrashPurger {
  constructor(
    private readonly manager: EntityManager,
    private readonly unitOfWork: UnitOfWork,
    private readonly clock: Clock,
    private readonly eraser: Eraser,
  ) {}

  /** A trash that fails does not hold up the others. */
  async removeExpired(): Promise<void> {
    const due = await query<{ project_id: string | null }>(
      this.manager,
      sql`SELECT DISTINCT project_id FROM trash WHERE deleted_at < ${cutOffAt(this.clock.now())}`,
    );
    const failures: unknown[] = [];
    for (const { project_id } of due) {
      await this.unitOfWork
        .runAsSystem((tx) =>
          project_id ? this.purgeProject(tx, project_id) : this.purgeStudio(tx),
        )
        .catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  private async purgeProject(tx: SystemTransaction, id: string): Promise<void> {
    await query(tx.manager, sql`SELECT FROM projects WHERE id = ${id} FOR NO KEY UPDATE`);
    const isExpired = sql`project_id = ${id} AND deleted_at < ${cutOffAt(tx.now)}`;
    await deleteFrom(tx, TrashEntity, isExpired);
    await this.eraser.erase(tx, isExpired);
    // A closed week names the goals that its tasks were carried from.
    tx.push(trashRefresh(id), refreshInProject(id, 'week'));
  }

  /** A project loses its work and files. Its row stays, for the plans and reports that name it. */
  private async purgeStudio(tx: SystemTransaction): Promise<void> {
    const isExpired = sql`project_id IS NULL AND deleted_at < ${cutOffAt(tx.now)}`;
    const ids = idsOf(await deleteFrom(tx, TrashEntity, isExpired, { returning: ['id'] }));
    await deleteFrom(tx, TrashEntity, { project_id: ids });
    await this.eraser.erase(tx, sql`project_id = ANY(${ids}) OR id = ANY(${ids})`);
    await this.eraser.eraseAttached(tx, ids);
    tx.push(trashRefresh(null));
  }
}
