import { Injectable } from '@nestjs/common';
import { BUG_STATUS_LABELS, type BugStatus } from '../../contract/bugs';
import { defineMessages } from '../../contract/messages';
import { query, sql } from '../../platform/database/sql';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type Restoring,
  type TrashRules,
} from '../../records/registry/kind';
import { refreshInProject } from '../../records/registry/record-events';
import { bringBack, DEACTIVATED_IDS, restoredEvent } from '../../records/trash/restoring';
import { progressOfBug, restorationOf } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { FeaturesService } from '../features/features.service';
import { redrawReleaseItems } from '../releases/redraw';
import { BugEntity } from './bug.entity';
import { followersOfBug, pushOfBug, subjectOfBug } from './bug.events';
import { BUGS } from './bug.presenter';

@Kind('bug')
@Injectable()
export class BugKind implements RecordKind {
  readonly entity = BugEntity;
  readonly visibleTo = everyoneInProject;
  readonly columns = {
    name: sql`r.title`,
    number: sql`r.number`,
    followerIds: sql`ARRAY[r.created_by, r.member_id]`,
  };
  readonly comments = { areInternal: true };
  readonly history = {};
  readonly search = {
    recentEntries: 500,
    richText: sql`r.description`,
    plainText: sql`concat_ws(' ', r.expected_result, web_addresses(r.record_link || r.image_links || r.video_links))`,
  };
  readonly trash: TrashRules = {
    parents: ['goal', 'feature', 'release-item'],
    restore: (restoring) => this.restore(restoring),
  };
  readonly log = {
    lines: defineMessages('log', {
      'bug.converted': '{actor} made a task of the bug {record}',
    }),
    formats: { status: (status: BugStatus) => BUG_STATUS_LABELS[status] },
  };

  constructor(private readonly featuresService: FeaturesService) {}

  /** One whose feature has been deleted since gets the general one. */
  private async restore(restoring: Restoring): Promise<void> {
    const { work, project } = restoring;
    const ids = await bringBack(restoring, BugEntity);
    await query(
      work.manager,
      sql`UPDATE bugs SET feature_id = ${await this.featuresService.generalIdOf(work, project.id)}
          FROM features f WHERE bugs.id = ANY(${ids}) AND f.id = feature_id AND f.deleted_at IS NOT NULL`,
    );

    await query(
      work.manager,
      sql`UPDATE bugs SET member_id = NULL
          WHERE id = ANY(${ids}) AND status <> 'RESOLVED' AND member_id IN (${DEACTIVATED_IDS})`,
    );

    const bugs = await BUGS.loadAll(work.manager, ids);
    await recordProgress(work, bugs.map(progressOfBug).map(restorationOf));
    for (const bug of bugs) {
      const push = pushOfBug(project, upsertOf('bug', bug), bug);
      const notice = { to: followersOfBug(bug), toCommenters: true };
      work.emit(restoredEvent(subjectOfBug(bug), [push], notice));
    }
    await redrawReleaseItems(
      work,
      bugs.map((bug) => bug.release_item_id),
    );
    work.push(refreshInProject(project.id, 'comment'));
  }
}
