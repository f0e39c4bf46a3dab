import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { TrashKind } from '../../contract/trash';
import { Clock } from '../../platform/clock/clock';
import { lockRow } from '../../platform/database/rows';
import { query, sql } from '../../platform/database/sql';
import { idsOf } from '../../platform/records';
import { type SystemWork, UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { refreshInProject } from '../../work/projects/project-pushes';
import { trashRefresh } from '../../work/records/trash-bin';
import { eraseAttached, eraseRecords } from './erase';
import { cutOffAt } from './trash.presenter';

/** Empties each trash of what has expired, in a transaction of its own. */
@Injectable()
export class TrashPurger {
  constructor(
    private readonly dataSource: DataSource,
    private readonly unitOfWork: UnitOfWork,
    private readonly clock: Clock,
  ) {}

  /** A trash that fails does not hold up the others. */
  async removeExpired(): Promise<void> {
    const due = await query<{ project_id: string | null }>(
      this.dataSource.manager,
      sql`SELECT DISTINCT project_id FROM trash WHERE deleted_at < ${cutOffAt(this.clock.now())}`,
    );
    const failures: unknown[] = [];
    for (const { project_id } of due) {
      await this.unitOfWork
        .runAsSystem((work) => (project_id ? purgeProject(work, project_id) : purgeStudio(work)))
        .catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }
}

async function purgeProject(work: SystemWork, id: string): Promise<void> {
  const { manager, now } = work;
  await lockRow(manager, sql`projects`, id);
  const isExpired = sql`project_id = ${id} AND deleted_at < ${cutOffAt(now)}`;
  await query(manager, sql`DELETE FROM trash WHERE ${isExpired}`);
  await eraseRecords(manager, isExpired);
  // A closed week names the goals that its tasks were carried from.
  work.push(trashRefresh(id), refreshInProject(id, 'week'));
}

/** A project loses its work and files. Its row stays, for the plans and reports that name it. */
async function purgeStudio(work: SystemWork): Promise<void> {
  const { manager, now } = work;
  const expired = await query<{ id: string; kind: TrashKind }>(
    manager,
    sql`DELETE FROM trash WHERE project_id IS NULL AND deleted_at < ${cutOffAt(now)} RETURNING id, kind`,
  );
  const ids = idsOf(expired);
  await query(manager, sql`DELETE FROM trash WHERE project_id = ANY(${ids})`);
  await eraseRecords(manager, sql`project_id = ANY(${ids}) OR id = ANY(${ids})`);
  await eraseAttached(manager, ids);
  work.push(trashRefresh(null));
}
