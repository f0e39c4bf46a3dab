import { releasePath } from '../../contract/pages';
import { leadIdsOf } from '../../contract/projects';
import type { Abridged } from '../../platform/database/rich-record-source';
import { query, sql } from '../../platform/database/sql';
import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type RecordRef,
  type Restoring,
  type TrashRules,
} from '../../records/registry/kind';
import { refreshInProject } from '../../records/registry/record-events';
import {
  assertNotInTrash,
  bringBack,
  DEACTIVATED_IDS,
  recordRestored,
} from '../../records/trash/restoring';
import { followersOfItem } from './item.events';
import type { ReleaseItem } from './items.dto';
import { redrawReleases } from './redraw';
import { assertOpen } from './release-rules';
import { ReleaseEntity, ReleaseItemEntity } from './release.entity';
import { RELEASE_ITEMS, RELEASES } from './release.presenter';

/** The bugs that were linked to them are so again. */
async function bringBackItems(restoring: Restoring): Promise<Abridged<ReleaseItem>[]> {
  const { work, project } = restoring;
  const ids = await bringBack(restoring, ReleaseItemEntity);
  await assertNotInTrash(
    work,
    ReleaseEntity,
    sql`SELECT release_id FROM release_items WHERE id = ANY(${ids})`,
  );
  await query(
    work.manager,
    sql`DELETE FROM release_item_members WHERE member_id IN (${DEACTIVATED_IDS})
        AND item_id IN (SELECT id FROM release_items WHERE id = ANY(${ids}) AND NOT is_completed)`,
  );
  const items = await RELEASE_ITEMS.loadAll(work.manager, ids);
  for (const item of items) {
    assertOpen(item.release);
    work.emit(recordRestored('release-item', item, { to: followersOfItem(item) }));
  }
  work.push(refreshInProject(project.id, 'bug'));
  return items;
}

async function restoreReleaseItems(restoring: Restoring): Promise<void> {
  const items = await bringBackItems(restoring);
  await redrawReleases(
    restoring.work,
    items.map((item) => item.release_id),
  );
}

async function restoreReleases(restoring: Restoring): Promise<void> {
  const { work, project } = restoring;
  const ids = await bringBack(restoring, ReleaseEntity);
  await bringBackItems(restoring);
  for (const release of await RELEASES.loadAll(work.manager, ids)) {
    work.emit(
      recordRestored('release', release, {
        verb: 'restored the release',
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
}

@Kind('release-item')
export class ReleaseItemKind implements RecordKind {
  readonly entity = ReleaseItemEntity;
  readonly visibleTo = everyoneInProject;
  readonly columns = { name: sql`r.content` };
  readonly history = {};
  readonly trash: TrashRules = { parents: ['release'], restore: restoreReleaseItems };
  readonly log = { copiesDeletedDescription: true };
}
