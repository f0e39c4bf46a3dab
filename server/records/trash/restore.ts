import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { isClient } from '../../contract/people';
import type { ProjectScope } from '../../contract/projects';
import { TRASH_KINDS, type TrashKind } from '../../contract/record-kinds';
import { query, sql, unionOf } from '../../platform/database/sql';
import { columnNamesOf } from '../../platform/database/tables';
import { deleteFrom } from '../../platform/database/writes';
import { assertListedOnce, notFound } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import {
  assertDefined,
  groupBy,
  idsOf,
  inOrderOf,
  missingFrom,
  pick,
  uniqueIds,
} from '../../platform/utils/collections';
import { ProjectPolicy } from '../registry/domain-ports';
import { KindRegistry } from '../registry/kind-registry';
import { inRestoreOrder } from './erase';
import { trashRefresh } from './move-to-trash';
import { parentConflict } from './restoring';
import type { RestoredRecord } from './trash.dto';
import { TrashEntity } from './trash.entity';
import { TRASH_ERRORS } from './trash.messages';
import { cutOffAt } from './trash.presenter';
import { TrashReader } from './trash.reader';

const WHAT = msg('Deleted record');

/** The entry of the trash that holds a record which was asked for, as itself or as one of its parts. */
type Container = TrashEntity & { asked_id: string };

/** Undoes deletions: all of them, or none. Whoever could have deleted a record may restore it. */
@Injectable()
export class Restore {
  constructor(
    private readonly projects: ProjectPolicy,
    private readonly kinds: KindRegistry,
    private readonly reader: TrashReader,
  ) {}

  async run(tx: Transaction, ids: string[]): Promise<RestoredRecord[]> {
    assertListedOnce(ids, msg('record'));
    if (isClient(tx.actor)) throw notFound(WHAT);
    const containers = await this.containersOf(tx, ids);
    const projectIds = uniqueIds(containers.map(({ project_id }) => project_id));
    const projects = await this.projects.lockAllForWork(tx, projectIds, WHAT);

    const entries = await this.takeFromTrash(tx, ids, projectIds);
    const takenIds = idsOf(entries);
    const coveredIds = containers
      .filter(({ id }) => takenIds.includes(id))
      .map((each) => each.asked_id);
    const [absentId] = missingFrom(coveredIds, ids);
    if (absentId) {
      const container = containers.find(
        (each) => each.asked_id === absentId && each.id !== absentId,
      );
      throw container ? parentConflict(container, TRASH_ERRORS.deletedWithOther) : notFound(WHAT);
    }

    const restored: RestoredRecord[] = [];
    for (const [projectId, inProject] of groupBy(entries, (entry) => entry.project_id)) {
      for (const kind of inRestoreOrder(this.kinds)) {
        const ofKind = inProject.filter((entry) => entry.kind === kind);
        if (ofKind.length === 0) continue;
        const url = await this.restore(tx, kind, ofKind, projects.get(projectId ?? ''));
        for (const entry of ofKind)
          restored.push({
            ...pick(entry, ['id', 'kind', 'project_id', 'name']),
            url: url || this.kinds.linkTo(kind, entry),
          });
      }
      tx.push(trashRefresh(projectId));
    }
    return inOrderOf(ids, restored);
  }

  private restore(
    tx: Transaction,
    kind: TrashKind,
    entries: TrashEntity[],
    project?: ProjectScope,
  ): Promise<string | void> {
    const trash = assertDefined(this.kinds.get(kind).trash);
    if (!project) return assertDefined(trash.studio).restore(tx, idsOf(entries));
    return assertDefined(
      trash.restore?.({ tx, project, deletionIds: entries.map((entry) => entry.deletion_id) }),
    );
  }

  private containersOf({ manager, now }: Transaction, ids: string[]): Promise<Container[]> {
    const deleted = TRASH_KINDS.map(
      (kind) => sql`SELECT id, deletion_id FROM ${this.kinds.tableOf(kind)}`,
    );
    return query<Container>(
      manager,
      sql`SELECT trash.*, asked.id AS asked_id FROM (${unionOf(deleted)}) asked JOIN trash USING (deletion_id)
          WHERE asked.id = ANY(${ids}) AND trash.deleted_at >= ${cutOffAt(now)}`,
    );
  }

  /** Of two people who restore a record at once, or one and the purge, only the first finds it here. */
  private takeFromTrash(
    tx: Transaction,
    ids: string[],
    lockedIds: string[],
  ): Promise<TrashEntity[]> {
    const where = sql`id = ANY(${ids}) AND deleted_at >= ${cutOffAt(tx.now)}
      AND (project_id = ANY(${lockedIds}) OR ${this.reader.inStudioTrashOf(tx.actor)})`;
    return deleteFrom(tx, TrashEntity, where, { returning: columnNamesOf(TrashEntity) });
  }
}
