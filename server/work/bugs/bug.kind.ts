import { BUG_STATUS_LABELS } from '../../contract/bugs';
import { defineMessages } from '../../contract/messages';
import { sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import {
  Kind,
  type RecordKind,
  type Restoring,
  type TrashRules,
} from '../../records/registry/kind';
import { refreshInProject } from '../../records/registry/record-events';
import { bringBack, DEACTIVATED_IDS, restoredEvent } from '../../records/trash/restoring';
import { knowsOfWork, hiddenFieldsOf } from '../client-sight/client-sight';
import { restorationOf } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { generalFeatureId } from '../features/feature.presenter';
import { recountReleaseItems } from '../releases/release-item.events';
import { progressOfBug } from './bug-progress';
import { BugEntity } from './bug.entity';
import { bugAdded, followersOfBug, subjectOfBug } from './bug.events';
import { BUGS } from './bug.presenter';

/** A bug whose feature has been deleted since gets the general one. */
async function restore(restoring: Restoring): Promise<void> {
  const { tx, project } = restoring;
  const ids = await bringBack(restoring, BugEntity);
  const feature_id = await generalFeatureId(tx, project.id);
  const withoutFeature = sql`id = ANY(${ids}) AND (SELECT deleted_at FROM features WHERE id = feature_id) IS NOT NULL`;
  await update(tx, BugEntity, withoutFeature, { feature_id });
  const ofLeavers = sql`id = ANY(${ids}) AND status NOT IN ('RESOLVED', 'CANCELLED') AND member_id IN (${DEACTIVATED_IDS})`;
  await update(tx, BugEntity, ofLeavers, { member_id: null });
  const bugs = await BUGS.loadAll(tx.manager, ids);
  await recordProgress(tx, bugs.map(progressOfBug).map(restorationOf));
  for (const bug of bugs) {
    const notice = { to: followersOfBug(bug), toCommenters: true };
    tx.emit(restoredEvent(subjectOfBug(bug), bugAdded(project, bug), notice));
  }
  await recountReleaseItems(tx, bugs);
  tx.push(refreshInProject(project.id, 'comment'));
}

@Kind('bug')
export class BugKind implements RecordKind {
  readonly entity = BugEntity;
  readonly visibleTo = knowsOfWork;
  readonly columns = {
    name: sql`r.title`,
    number: sql`r.number`,
    followerIds: sql`ARRAY[r.created_by, r.member_id]`,
  };
  readonly comments = { areInternal: true };
  readonly history = { hiddenFields: hiddenFieldsOf('bug') };
  readonly search = {
    recentEntries: 500,
    richText: sql`r.description`,
    plainText: sql`concat_ws(' ', r.expected_result, web_addresses(r.record_link || r.image_links || r.video_links))`,
  };
  readonly trash: TrashRules = {
    parents: ['goal', 'feature', 'release-item'],
    restore,
  };
  readonly log = {
    lines: defineMessages('log', {
      'bug.changed_project': '{actor} moved the bug {record} from another project',
      'bug.converted': '{actor} made a task of the bug {record}',
    }),
    choices: { status: BUG_STATUS_LABELS },
  };
}
