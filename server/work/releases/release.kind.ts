import { defineMessages } from '../../contract/messages';
import { releasePath } from '../../contract/pages';
import { leadIdsOf } from '../../contract/projects';
import { RELEASE_STATUS_LABELS } from '../../contract/releases';
import type { Abridged } from '../../platform/database/rich-record-source';
import { sql } from '../../platform/database/sql';
import { deleteFrom } from '../../platform/database/writes';
import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type RecordRef,
  type Restoring,
  type TrashRules,
} from '../../records/registry/kind';
import {
  assertNotInTrash,
  bringBack,
  DEACTIVATED_IDS,
  recordRestored,
} from '../../records/trash/restoring';
import { followersOfItem, refreshesOfLinked } from './release-item.events';
import { assertOpen } from './release-rules';
import { ReleaseEntity, ReleaseItemEntity, ReleaseItemMemberEntity } from './release.entity';
import { recountReleases, RELEASE_NOTICES } from './release.events';
import { RELEASE_ITEMS, RELEASES } from './release.presenter';
import type { ReleaseItem } from './releases.dto';

/** Their tasks and bugs kept their links to them, which now show again. */
async function bringBackItems(restoring: Restoring): Promise<Abridged<ReleaseItem>[]> {
  const { tx, project } = restoring;
  const ids = await bringBack(restoring, ReleaseItemEntity);
  const restored = sql`release_items WHERE id = ANY(${ids})`;
  await assertNotInTrash(tx, ReleaseEntity, sql`SELECT release_id FROM ${restored}`);
  const leavers = sql`member_id IN (${DEACTIVATED_IDS}) AND item_id IN (SELECT id FROM ${restored} AND NOT is_completed)`;
  await deleteFrom(tx, ReleaseItemMemberEntity, leavers);
  const items = await RELEASE_ITEMS.loadAll(tx.manager, ids);
  for (const item of items) {
    assertOpen(item.release);
    tx.emit(recordRestored('release-item', item, { to: followersOfItem(item) }));
  }
  tx.push(...refreshesOfLinked({ project_id: project.id }));
  return items;
}

async function restoreReleaseItems(restoring: Restoring): Promise<void> {
  const items = await bringBackItems(restoring);
  await recountReleases(restoring.tx, items);
}

async function restoreReleases(restoring: Restoring): Promise<void> {
  const { tx, project } = restoring;
  const ids = await bringBack(restoring, ReleaseEntity);
  await bringBackItems(restoring);
  for (const release of await RELEASES.loadAll(tx.manager, ids)) {
    tx.emit(
      recordRestored('release', release, {
        message: RELEASE_NOTICES.restored,
        to: [release.created_by, ...leadIdsOf(project)],
        url: releasePath(release.id),
        isMain: true,
      }),
    );
  }
}

@Kind('release')
export class ReleaseKind implements RecordKind {
  readonly entity = ReleaseEntity;
  readonly visibleTo = everyoneInProject;
  readonly columns = { name: sql`r.name` };
  readonly link = ({ id }: RecordRef): string => releasePath(id);
  readonly history = {};
  readonly trash = { restore: restoreReleases };
  readonly log = {
    lines: defineMessages('log', {
      'release.confirmed': '{actor} confirmed the release {record}',
      'release.sent_back': '{actor} sent back the release {record}',
    }),
    labels: defineMessages('logField', {
      target_date: 'Target date',
    }),
    choices: { status: RELEASE_STATUS_LABELS },
  };
}

@Kind('release-item')
export class ReleaseItemKind implements RecordKind {
  readonly entity = ReleaseItemEntity;
  readonly visibleTo = everyoneInProject;
  readonly columns = { name: sql`r.content` };
  readonly history = {};
  readonly trash: TrashRules = { parents: ['release'], restore: restoreReleaseItems };
  readonly log = {
    copiesDeletedDescription: true,
    labels: defineMessages('logField', {
      is_completed: 'Completed',
      release: 'Release',
      members: 'Members',
    }),
  };
}
