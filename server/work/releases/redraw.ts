import { raiseVersions } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { pushInProject } from '../../records/registry/record-events';
import { RELEASE_ITEMS, RELEASES } from './release.presenter';

type Ids = readonly (string | null | undefined)[];

/** After any change to their items, so that a confirmation of the version before it is refused. */
export async function redrawReleases(work: Work, ids: Ids): Promise<void> {
  const raised = await raiseVersions(work, sql`releases`, ids);
  for (const release of await RELEASES.loadAll(work.manager, raised))
    work.push(pushInProject(release.project_id, upsertOf('release', release, release)));
}

/** Pushes these items again, for their numbers of bugs. */
export async function redrawReleaseItems(work: Work, ids: Ids): Promise<void> {
  const raised = await raiseVersions(work, sql`release_items`, ids);
  for (const item of await RELEASE_ITEMS.loadAll(work.manager, raised))
    work.push(pushInProject(item.project_id, upsertOf('release-item', item, item)));
}
