import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { authorStamp } from '../../platform/database/record.entity';
import { type Abridged, onlyRecord } from '../../platform/database/rich-record-source';
import { updateRecords } from '../../platform/database/rows';
import { deleteFrom, insertMany, insertOne } from '../../platform/database/writes';
import { assertListedOnce, checkEachInTimeSlices, notFound } from '../../platform/errors/api-error';
import { changesAsked, idsOfDescriptionEdits } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import {
  assertDefined,
  byId,
  idsOf,
  isEmpty,
  omit,
  uniqueIds,
} from '../../platform/utils/collections';
import { descriptionFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { projectOf } from '../../records/registry/project-records';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import { notInProject, projectsOfRecords } from '../projects/project-references';
import { assertContributors } from '../projects/project-rules';
import { itemCreated, itemDeleted, itemUpdated } from '../releases/release-item.events';
import { assertOpen } from '../releases/release-rules';
import {
  ReleaseEntity,
  ReleaseItemEntity,
  ReleaseItemMemberEntity,
} from '../releases/release.entity';
import { recountReleases } from '../releases/release.events';
import { RELEASE_ITEMS, RELEASES } from '../releases/release.presenter';
import type { Release, ReleaseItem } from '../releases/releases.dto';
import type { BulkReleaseItem, CreateReleaseItem, UpdateReleaseItem } from './release-items.dto';

type Changes = Partial<CreateReleaseItem>;

interface ItemUpdate {
  item: Abridged<ReleaseItem>;
  changes: Changes;
}

@Injectable()
export class ReleaseItemsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
  ) {}

  async create(tx: Transaction, input: CreateReleaseItem): Promise<ReleaseItem> {
    const { release_id, member_ids = [] } = input;
    const project = await this.access.lockForWork(
      tx,
      projectOf(ReleaseEntity, release_id),
      msg('Release'),
    );
    assertOpen(await RELEASES.load(tx.manager, release_id));
    assertContributors(project, 'member_ids', member_ids);
    const row = {
      ...omit(input, ['member_ids']),
      ...authorStamp(tx),
      project_id: project.id,
      is_completed: input.is_completed ?? false,
    };
    await insertOne(tx, ReleaseItemEntity, row);
    await storeMembers(tx, [{ id: row.id, member_ids }]);
    await this.files.add(tx, descriptionFiles('release-item', row));

    const item = await RELEASE_ITEMS.load(tx.manager, row.id);
    tx.emit(itemCreated(item));
    await recountReleases(tx, [item]);
    return item;
  }

  async update(tx: Transaction, id: string, input: UpdateReleaseItem): Promise<ReleaseItem> {
    return onlyRecord<ReleaseItem>(await this.updateMany(tx, [{ ...input, id }]));
  }

  /** Changes any number of items with the same few statements. */
  async updateMany(tx: Transaction, edits: BulkReleaseItem[]): Promise<Abridged<ReleaseItem>[]> {
    const { manager } = tx;
    const ids = idsOf(edits);
    assertListedOnce(ids, msg('item'));
    const projectIds = await projectsOfRecords(tx, ReleaseItemEntity, ids);
    const projects = await this.access.lockAllForWork(
      tx,
      [...projectIds.values()],
      msg('Release item'),
    );
    const wholeIds = idsOfDescriptionEdits(edits);
    const items = byId(await RELEASE_ITEMS.loadAll(manager, ids, wholeIds));
    const targetIds = uniqueIds(edits.map(({ release_id }) => release_id));
    const targets = byId(await RELEASES.loadAll(manager, targetIds));

    const checked = await checkEachInTimeSlices(edits, ({ id, ...edit }): ItemUpdate => {
      const item = items.get(id);
      const project = item && projects.get(item.project_id);
      if (!project) throw notFound(msg('Release item'));
      const changes = changesAsked(item, edit, ['description']);
      assertItemChanges(project, { item, changes }, targets);
      return { item, changes };
    });
    const updates = checked.filter(({ changes }) => !isEmpty(changes));
    await this.store(tx, updates);

    const saved = await RELEASE_ITEMS.loadAll(manager, ids, wholeIds);
    const savedById = byId(saved);
    for (const { item } of updates)
      tx.emit(itemUpdated(item, assertDefined(savedById.get(item.id))));
    await recountReleases(
      tx,
      updates.flatMap(({ item, changes }) => [item, changes]),
    );
    return saved;
  }

  /** Without a successor, the leaver is only taken off. */
  async replaceMember(
    tx: Transaction,
    ids: string[],
    leaverId: string,
    successorId?: string,
  ): Promise<void> {
    const items = await RELEASE_ITEMS.loadAll(tx.manager, ids);
    const edits = items.map(({ id, member_ids }) => ({
      id,
      member_ids: uniqueIds(member_ids.map((each) => (each === leaverId ? successorId : each))),
    }));
    await this.updateMany(tx, edits);
  }

  /** Its tasks and bugs stay, unlinked. */
  async remove(tx: Transaction, id: string): Promise<void> {
    await this.access.lockForWork(tx, projectOf(ReleaseItemEntity, id), msg('Release item'));
    const item = await RELEASE_ITEMS.load(tx.manager, id);
    assertOpen(item.release);
    await moveToTrash(tx, ReleaseItemEntity, {
      ...item,
      kind: 'release-item',
      name: item.content,
    });
    tx.emit(itemDeleted(item));
    await recountReleases(tx, [item]);
  }

  private async store(tx: Transaction, updates: ItemUpdate[]): Promise<void> {
    const rows = updates.map(({ item: { id }, changes }) => ({
      id,
      ...omit(changes, ['member_ids']),
    }));
    await this.files.replace(
      tx,
      rows.flatMap((row) => descriptionFiles('release-item', row)),
    );
    await updateRecords(tx, ReleaseItemEntity, rows);
    await storeMembers(
      tx,
      updates.flatMap(({ item: { id }, changes: { member_ids } }) =>
        member_ids ? { id, member_ids } : [],
      ),
    );
  }
}

function assertItemChanges(
  project: ProjectScope,
  { item, changes }: ItemUpdate,
  targets: Map<string, Release>,
): void {
  assertContributors(project, 'member_ids', changes.member_ids ?? [], item.member_ids);
  if (!isEmpty(omit(changes, ['is_completed', 'member_ids']))) assertOpen(item.release);
  if (!changes.release_id) return;
  const target = targets.get(changes.release_id);
  if (target?.project_id !== project.id) throw notInProject('release_id');
  assertOpen(target);
}

async function storeMembers(
  tx: Transaction,
  items: Pick<ReleaseItem, 'id' | 'member_ids'>[],
): Promise<void> {
  if (items.length === 0) return;
  await deleteFrom(tx, ReleaseItemMemberEntity, { item_id: idsOf(items) });
  const rows = items.flatMap(({ id, member_ids }) =>
    uniqueIds(member_ids).map((member_id, ordinal) => ({ item_id: id, member_id, ordinal })),
  );
  await insertMany(tx, ReleaseItemMemberEntity, rows);
}
