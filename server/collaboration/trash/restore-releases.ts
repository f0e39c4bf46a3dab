import { releasePath } from '../../contract/pages';
import { leadIdsOf } from '../../contract/projects';
import type { Abridged } from '../../platform/database/rich-record-source';
import { query, sql } from '../../platform/database/sql';
import { refreshInProject } from '../../work/projects/project-pushes';
import { followersOfItem } from '../../work/releases/item.events';
import type { ReleaseItem } from '../../work/releases/items.dto';
import { redrawReleases } from '../../work/releases/redraw';
import { assertOpen } from '../../work/releases/release-rules';
import { RELEASE_ITEMS, RELEASES } from '../../work/releases/release.presenter';
import {
  assertNotInTrash,
  bringBack,
  DEACTIVATED_IDS,
  recordRestored,
  type Restoring,
} from './restoring';

/** The bugs that were linked to them are so again. */
async function bringBackItems(restoring: Restoring): Promise<Abridged<ReleaseItem>[]> {
  const { work, project } = restoring;
  const ids = await bringBack(restoring, sql`release_items`);
  await assertNotInTrash(
    work,
    sql`releases`,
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

export async function restoreReleaseItems(restoring: Restoring): Promise<void> {
  const items = await bringBackItems(restoring);
  await redrawReleases(
    restoring.work,
    items.map((item) => item.release_id),
  );
}

export async function restoreReleases(restoring: Restoring): Promise<void> {
  const { work, project } = restoring;
  const ids = await bringBack(restoring, sql`releases`);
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
