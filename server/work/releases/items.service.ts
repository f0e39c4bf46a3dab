import { Injectable } from '@nestjs/common';
import type { ProjectScope } from '../../contract/projects';
import { authorStamp } from '../../platform/database/record.entity';
import { projectsOfRecords } from '../../platform/database/references';
import { type Abridged, onlyRecord } from '../../platform/database/rich-record-source';
import { reviseRows } from '../../platform/database/rows';
import { insertRows, query, sql } from '../../platform/database/sql';
import {
  assertListedOnce,
  checkEachInTimeSlices,
  invalid,
  notFound,
} from '../../platform/errors/api-error';
import { changesAsked, idsOfDescriptionEdits } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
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
import { assertWorkers } from '../projects/project-rules';
import { itemCreated, itemDeleted, itemUpdated } from './item.events';
import type {
  BulkReleaseItem,
  CreateReleaseItem,
  ReleaseItem,
  UpdateReleaseItem,
} from './items.dto';
import { redrawReleases } from './redraw';
import { assertOpen } from './release-rules';
import { ReleaseEntity, ReleaseItemEntity } from './release.entity';
import { RELEASE_ITEMS, RELEASES } from './release.presenter';
import type { Release } from './releases.dto';

const EDITABLE = sql`content, description, is_completed, release_id`;

type Changes = Partial<CreateReleaseItem>;

interface Revision {
  item: Abridged<ReleaseItem>;
  changes: Changes;
}

@Injectable()
export class ReleaseItemsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
  ) {}

  async create(work: Work, input: CreateReleaseItem): Promise<ReleaseItem> {
    const { release_id, member_ids = [] } = input;
    const project = await this.access.lockForWork(
      work,
      projectOf(ReleaseEntity, release_id),
      'Release',
    );
    assertOpen(await RELEASES.load(work.manager, release_id));
    assertWorkers(project, 'member_ids', member_ids);
    const row = {
      ...omit(input, ['member_ids']),
      ...authorStamp(work),
      project_id: project.id,
      is_completed: input.is_completed ?? false,
    };
    await work.manager.insert(ReleaseItemEntity, row);
    await storeMembers(work, [{ id: row.id, member_ids }]);
    await this.files.add(work, descriptionFiles('release-item', row));

    const item = await RELEASE_ITEMS.load(work.manager, row.id);
    work.emit(itemCreated(item));
    await redrawReleases(work, [release_id]);
    return item;
  }

  async update(work: Work, id: string, input: UpdateReleaseItem): Promise<ReleaseItem> {
    return onlyRecord<ReleaseItem>(await this.updateMany(work, [{ ...input, id }]));
  }

  /** Changes any number of items with the same few statements. */
  async updateMany(work: Work, edits: BulkReleaseItem[]): Promise<Abridged<ReleaseItem>[]> {
    const { manager } = work;
    const ids = idsOf(edits);
    assertListedOnce(ids, 'item');
    const projectIds = await projectsOfRecords(manager, sql`release_items`, ids);
    const projects = await this.access.lockAllForWork(
      work,
      [...projectIds.values()],
      'Release item',
    );
    const wholeIds = idsOfDescriptionEdits(edits);
    const items = byId(await RELEASE_ITEMS.loadAll(manager, ids, wholeIds));
    const targetIds = uniqueIds(edits.map(({ release_id }) => release_id));
    const targets = byId(await RELEASES.loadAll(manager, targetIds));

    const checked = await checkEachInTimeSlices(edits, ({ id, ...edit }): Revision => {
      const item = items.get(id);
      const project = item && projects.get(item.project_id);
      if (!project) throw notFound('Release item');
      const changes = changesAsked(item, edit, ['description']);
      assertItemChanges(project, { item, changes }, targets);
      return { item, changes };
    });
    const revisions = checked.filter(({ changes }) => !isEmpty(changes));
    await this.store(work, revisions);

    const saved = await RELEASE_ITEMS.loadAll(manager, ids, wholeIds);
    const savedById = byId(saved);
    for (const { item } of revisions)
      work.emit(itemUpdated(item, assertDefined(savedById.get(item.id))));
    await redrawReleases(
      work,
      revisions.flatMap(({ item, changes }) => [item.release_id, changes.release_id]),
    );
    return saved;
  }

  /** Without a successor, the leaver is only taken off. */
  async replaceMember(
    work: Work,
    ids: string[],
    leaverId: string,
    successorId?: string,
  ): Promise<void> {
    const items = await RELEASE_ITEMS.loadAll(work.manager, ids);
    const edits = items.map(({ id, member_ids }) => ({
      id,
      member_ids: uniqueIds(member_ids.map((each) => (each === leaverId ? successorId : each))),
    }));
    await this.updateMany(work, edits);
  }

  /** Its bugs stay, unlinked. */
  async remove(work: Work, id: string): Promise<void> {
    await this.access.lockForWork(work, projectOf(ReleaseItemEntity, id), 'Release item');
    const item = await RELEASE_ITEMS.load(work.manager, id);
    assertOpen(item.release);
    await moveToTrash(work, ReleaseItemEntity, {
      ...item,
      kind: 'release-item',
      name: item.content,
    });
    work.emit(itemDeleted(item));
    await redrawReleases(work, [item.release_id]);
  }

  private async store(work: Work, revisions: Revision[]): Promise<void> {
    const rows = revisions.map(({ item, changes }) => ({ id: item.id, columns: changes }));
    await this.files.replace(
      work,
      rows.flatMap(({ id, columns }) => descriptionFiles('release-item', { ...columns, id })),
    );
    await reviseRows(work, sql`release_items`, EDITABLE, rows);
    await storeMembers(
      work,
      rows.flatMap(({ id, columns: { member_ids } }) => (member_ids ? { id, member_ids } : [])),
    );
  }
}

function assertItemChanges(
  project: ProjectScope,
  { item, changes }: Revision,
  targets: Map<string, Release>,
): void {
  assertWorkers(project, 'member_ids', changes.member_ids ?? [], item.member_ids);
  if (!isEmpty(omit(changes, ['is_completed', 'member_ids']))) assertOpen(item.release);
  if (!changes.release_id) return;
  const target = targets.get(changes.release_id);
  if (target?.project_id !== project.id)
    throw invalid('release_id', 'There is no such release in this project');
  assertOpen(target);
}

async function storeMembers(
  { manager }: Work,
  items: Pick<ReleaseItem, 'id' | 'member_ids'>[],
): Promise<void> {
  if (items.length === 0) return;
  await query(manager, sql`DELETE FROM release_item_members WHERE item_id = ANY(${idsOf(items)})`);
  const rows = items.flatMap(({ id, member_ids }) =>
    uniqueIds(member_ids).map((member_id, ordinal) => ({ item_id: id, member_id, ordinal })),
  );
  await insertRows(manager, sql`release_item_members`, rows);
}
