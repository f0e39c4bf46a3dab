import { Injectable } from '@nestjs/common';
import { isSameName } from '../../contract/text';
import { query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/http/api-error';
import { uniqueIds } from '../../platform/records';
import { upsertOf } from '../../platform/unit-of-work/pushes';
import { followersOfBlocker } from '../../work/blockers/blocker.events';
import { BLOCKERS, STEPS } from '../../work/blockers/blocker.presenter';
import { BlockersService } from '../../work/blockers/blockers.service';
import { followersOfBug, pushOfBug, subjectOfBug } from '../../work/bugs/bug.events';
import { BUGS } from '../../work/bugs/bug.presenter';
import { progressOfBug, restorationOf } from '../../work/completions/progress';
import { recordProgress } from '../../work/completions/record-progress';
import { FEATURES } from '../../work/features/feature.presenter';
import { FeaturesService } from '../../work/features/features.service';
import { refreshInProject } from '../../work/projects/project-pushes';
import { redrawReleaseItems } from '../../work/releases/redraw';
import { WeekGoalsService } from '../../work/week-goals/week-goals.service';
import {
  assertNotInTrash,
  bringBack,
  DEACTIVATED_IDS,
  recordRestored,
  restoredEvent,
  type Restoring,
} from './restoring';

@Injectable()
export class RestoreBugsAndBlockers {
  constructor(
    private readonly featuresService: FeaturesService,
    private readonly blockersService: BlockersService,
    private readonly goals: WeekGoalsService,
  ) {}

  async features(restoring: Restoring): Promise<void> {
    await assertNamesAreFree(restoring);
    const { work } = restoring;
    const ids = await bringBack(restoring, sql`features`);
    for (const feature of await FEATURES.loadAll(work.manager, ids))
      work.emit(recordRestored('feature', feature));
  }

  /** One whose feature has been deleted since gets the general one. */
  async bugs(restoring: Restoring): Promise<void> {
    const { work, project } = restoring;
    const ids = await bringBack(restoring, sql`bugs`);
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
      work.emit(restoredEvent('bug.restored', subjectOfBug(bug), [push], notice));
    }
    await redrawReleaseItems(
      work,
      bugs.map((bug) => bug.release_item_id),
    );
    work.push(refreshInProject(project.id, 'comment'));
  }

  async blockers(restoring: Restoring): Promise<void> {
    const { work, project } = restoring;
    const ids = await bringBack(restoring, sql`blockers`);
    await bringBack(restoring, sql`blocker_steps`);
    const blockers = await BLOCKERS.loadAll(work.manager, ids);
    for (const blocker of blockers) {
      const to = followersOfBlocker(project, blocker);
      work.emit(recordRestored('blocker', blocker, { verb: 'restored the blocker', to }));
    }
    await this.goals.recount(
      work,
      blockers.map((blocker) => blocker.week_goal_id),
    );
    work.push(refreshInProject(project.id, 'step'));
  }

  async steps(restoring: Restoring): Promise<void> {
    const { work } = restoring;
    const ids = await bringBack(restoring, sql`blocker_steps`);
    await assertNotInTrash(
      work,
      sql`blockers`,
      sql`SELECT blocker_id FROM blocker_steps WHERE id = ANY(${ids})`,
    );
    const steps = await STEPS.loadAll(work.manager, ids);
    for (const step of steps) work.emit(recordRestored('step', step));
    for (const id of uniqueIds(steps.map((step) => step.blocker_id)))
      await this.blockersService.redraw(work, id);
  }
}

async function assertNamesAreFree({ work, project, deletionIds }: Restoring): Promise<void> {
  const features = await query<{ name: string }>(
    work.manager,
    sql`SELECT name FROM features
        WHERE project_id = ${project.id} AND (deletion_id IS NULL OR deletion_id = ANY(${deletionIds}))`,
  );
  const twin = features.find(({ name }, index) =>
    features.slice(0, index).some((other) => isSameName(other.name, name)),
  );
  if (twin) throw conflict(`This project has another feature ${twin.name}. Rename that first.`);
}
