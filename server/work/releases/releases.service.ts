import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { isClient } from '../../contract/people';
import { isConfirmed, RELEASE_MESSAGES } from '../../contract/releases';
import { authorStamp } from '../../platform/database/record.entity';
import type { Abridged } from '../../platform/database/rich-record-source';
import { softDelete, updateRecord } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { changesTo, isEmpty, omit } from '../../platform/utils/collections';
import { projectOf } from '../../records/registry/project-records';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import { assertStaysInProject } from '../projects/project-references';
import { itemDeleted } from './release-item.events';
import { assertMayChange, assertOpen, clearedDecision, decisionColumns } from './release-rules';
import { ReleaseEntity, ReleaseItemEntity } from './release.entity';
import { releaseCreated, releaseDecided, releaseDeleted, releaseUpdated } from './release.events';
import { RELEASE_ITEMS, RELEASES } from './release.presenter';
import type { CreateRelease, Release, ReleaseItem, UpdateRelease } from './releases.dto';

@Injectable()
export class ReleasesService {
  constructor(private readonly access: ProjectAccess) {}

  async create(tx: Transaction, input: CreateRelease): Promise<Release> {
    const project = await this.access.lockForWork(tx, input.project_id);
    const row = { ...input, ...authorStamp(tx), status: input.status ?? 'TO_DO' };
    if (isConfirmed(row)) throw invalid('status', RELEASE_MESSAGES.createdConfirmed);
    await insertOne(tx, ReleaseEntity, row);

    const release = await RELEASES.load(tx.manager, row.id);
    tx.emit(releaseCreated(project, release));
    return release;
  }

  async update(tx: Transaction, id: string, input: UpdateRelease): Promise<Release> {
    const { manager, actor } = tx;
    const project = await this.access.lock(tx, projectOf(ReleaseEntity, id), msg('Release'));
    const before = await RELEASES.load(manager, id);
    const edit: UpdateRelease = isClient(actor) ? input : omit(input, ['reason']);
    const changes = changesTo(before, omit(edit, ['expected']));
    assertMayChange(actor, project, changes);
    const isDecision = isClient(actor) ? !isEmpty(changes) : changes.status === 'CLIENT_CONFIRMED';
    // Before `expected`, so that whoever comes second is told what the release is now.
    const decision = isDecision
      ? decisionColumns(tx, before, edit)
      : clearedDecision(before, changes.status);
    assertExpected(before, edit);
    if (isEmpty(changes)) return before;
    assertStaysInProject('release', changes);
    await updateRecord(tx, ReleaseEntity, id, { ...changes, ...decision });

    const after = await RELEASES.load(manager, id);
    const change = { before, after, items: await itemsOf(tx, id) };
    tx.emit(isDecision ? releaseDecided(project, change) : releaseUpdated(project, change));
    return after;
  }

  /** Its items go with it. Their bugs stay, unlinked. */
  async remove(tx: Transaction, id: string): Promise<void> {
    const project = await this.access.lockForWork(tx, projectOf(ReleaseEntity, id), msg('Release'));
    const release = await RELEASES.load(tx.manager, id);
    assertOpen(release);
    const items = await itemsOf(tx, id);
    const deletion = await moveToTrash(tx, ReleaseEntity, {
      ...release,
      kind: 'release',
      total_inside: items.length,
    });
    await softDelete(tx, ReleaseItemEntity, { release_id: id }, deletion);

    tx.emit(releaseDeleted(project, release, items), ...items.map(itemDeleted));
  }
}

const itemsOf = ({ manager }: Transaction, id: string): Promise<Abridged<ReleaseItem>[]> =>
  RELEASE_ITEMS.where(manager, sql`i.release_id = ${id}`);
